// known bug: coreclr-integer-class-drops-operand
// variant: The operand is a narrowed static field.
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
  .field public static int32 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldsfld int32 T1::f1
    conv.u2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create<uint16>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::IsNaN<uint16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    pop
    ret
  }
}
