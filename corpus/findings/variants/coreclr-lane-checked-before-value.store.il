// known bug: coreclr-lane-checked-before-value
// variant: The value comes from a method that stores to a static field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    .try {
      ldc.r4 0.0
      call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float32)
      ldc.i4.m1
      call int64 Program::M1()
      conv.r4
      call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
      leave.s IL_001a
    } catch [mscorlib]System.Object {
      leave.s IL_001a
    }
  IL_001a:
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> Program::f1
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static int64 M1() {
    ldsflda valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> Program::f1
    ldc.i8 1
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    stobj valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>
    ldc.i8 0
    ret
  }
}
