// known bug: coreclr-lane-lost-on-repeat
// variant: The lower half is taken.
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
  .field public static int64 f1

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 9
    ldc.i4.1
    call void Program::M2(int32)
    ret
  }

  .method public hidebysig static int64 M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64>) noinlining nooptimization {
    ldarga.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
    ret
  }

  .method public hidebysig static void M2(int32) {
    .maxstack 32
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>)
    ldloc.0
    ldarg.0
    ldc.i4.1
    and
    ldc.i8 1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::WithElement<int64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, int32, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::GetLower<int64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    call int64 Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int64>)
    stsfld int64 Program::f1
    ret
  }
}
