// known bug: coreclr-mask-tested-against-constant
// symptom: Comparing a mask as a whole with a constant that is no mask fails a `noway_assert`.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
// needs: avx512vl
// rarer without: tested-masks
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64> f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64> Program::f1
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64> Program::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::GreaterThanOrEqual<int64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i8 1
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int64, int64)
    call bool [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::EqualsAll<int64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
