// known bug: coreclr-lane-index-before-vector
// variant: A lane is read from a `Vector256` that is made of scalars.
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i8 1
    ldc.i8 0
    ldc.i8 0
    ldloca.s 0
    call int64 Program::M1(native int&)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    ldloc.0
    conv.i4
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::GetElement<int64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, int32)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static int64 M1(native int&) noinlining nooptimization {
    ldarg.0
    ldc.i4.1
    conv.i
    stind.i
    ldc.i8 0
    ret
  }
}
