// known bug: coreclr-lane-checked-before-value
// variant: The value runs a static constructor.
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
  .field public static float64 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32>)
    ldloc.0
    ldc.i4.m1
    ldsfld float64 T1::f1
    conv.r4
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
    pop
    ret
  }
}
