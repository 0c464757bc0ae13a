// known bug: coreclr-grid-store-checks-null-early
// variant: The array has rank 2, and the value throws.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int64)
    .try {
      ldnull
      ldc.i4.0
      ldc.i4.0
      ldc.i4.0
      ldc.i4.0
      rem.un
      call instance void uint32[0...,0...]::Set(int32, int32, uint32)
      leave IL_0030
    } catch [mscorlib]System.Object {
      isinst [mscorlib]System.NullReferenceException
      brfalse.s IL_0023
      ldnull
      ldc.i8 0
      br.s IL_002d
    IL_0023:
      ldnull
      ldc.i8 1
    IL_002d:
      stloc.0
      leave.s IL_0030
    }
  IL_0030:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
