// known bug: coreclr-divrem-taken-not-to-throw
// symptom: `X86Base.DivRem` is taken not to throw, so it is dropped or loses its handler.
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
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<int32, int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(uint32, int32, int32)
    pop
    ret
  }
}
