// known bug: coreclr-integer-class-drops-operand
// variant: The step of a sequence runs a static constructor.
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
  .field public static uint64 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldsfld uint64 T1::f1
    conv.i1
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::CreateSequence<int8>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::IsInfinity<int8>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    pop
    ret
  }
}
