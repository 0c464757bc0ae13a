// known bug: coreclr-integer-class-drops-operand
// variant: The operand runs a static constructor for the length of an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static initonly int32[] f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    newarr int32
    stsfld int32[] T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldsfld int32[] T1::f1
    ldlen
    conv.i4
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::Create<uint32>(!!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::IsInteger<uint32>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    pop
    ret
  }
}
