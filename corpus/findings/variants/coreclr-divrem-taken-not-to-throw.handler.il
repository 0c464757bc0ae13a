// known bug: coreclr-divrem-taken-not-to-throw
// variant: The handler is removed.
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
    .locals init ([0] int64)
    .try {
      ldc.i4.0
      ldc.i4.1
      ldc.i4.1
      call valuetype [System.Private.CoreLib]System.ValueTuple`2<int32, int32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(uint32, int32, int32)
      ldfld !0 valuetype [System.Private.CoreLib]System.ValueTuple`2<int32, int32>::Item1
      conv.u8
      stloc.0
      leave IL_0016
    } catch [mscorlib]System.Object {
      leave.s IL_0016
    }
  IL_0016:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
