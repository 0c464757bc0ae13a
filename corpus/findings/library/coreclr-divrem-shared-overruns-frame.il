// known bug: coreclr-divrem-shared-overruns-frame
// symptom: Two equal calls of `X86Base.DivRem` share one result, and its copy overwrites the return address.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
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
    .locals init ([0] int32)
    ldloc.0
    conv.i
    ldc.i4.1
    conv.i
    and
    ldc.i4.2
    conv.i
    sub
    ldc.i4.m1
    conv.i
    ldc.i4 41081
    conv.i
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<native int, native int> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(native uint, native int, native int)
    ldfld !0 valuetype [System.Private.CoreLib]System.ValueTuple`2<native int, native int>::Item1
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.s -2
    conv.i
    ldc.i4.m1
    conv.i
    ldc.i4 41081
    conv.i
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<native int, native int> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(native uint, native int, native int)
    ldfld !0 valuetype [System.Private.CoreLib]System.ValueTuple`2<native int, native int>::Item1
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
