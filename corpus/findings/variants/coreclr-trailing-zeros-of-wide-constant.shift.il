// known bug: coreclr-trailing-zeros-of-wide-constant
// variant: It is the count of a shift of a vector.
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> f1

  .method public hidebysig static void M1() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> Program::f1
    ldc.i8 2
    call int32 [System.Private.CoreLib]System.Numerics.BitOperations::TrailingZeroCount(uint64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::op_UnsignedRightShift(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0>, int32)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>::get_AllBitsSet()
    stsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> Program::f1
    call void Program::M1()
    ret
  }
}
