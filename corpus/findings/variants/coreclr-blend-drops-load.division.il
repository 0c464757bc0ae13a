// known bug: coreclr-blend-drops-load
// variant: `ConditionalSelect` drops a division by zero.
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

  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> Program::M1()
    pop
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> M1() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int32)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create<int32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::LessThan<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> Program::f1
    ldloc.0
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32> Program::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Divide<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::ConditionalSelect<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    ret
  }
}
