// known bug: coreclr-divrem-of-small-load
// variant: Without optimisation, the dividend is a lane of one byte.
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
    ldc.i4.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int8>::.ctor(!0)
    ldc.i4.0
    call !!0 [System.Private.CoreLib]System.Numerics.Vector::GetElement<int8>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>, int32)
    ldc.i4.0
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<int32, int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(uint32, int32, int32)
    ldfld !0 valuetype [System.Private.CoreLib]System.ValueTuple`2<int32, int32>::Item1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
