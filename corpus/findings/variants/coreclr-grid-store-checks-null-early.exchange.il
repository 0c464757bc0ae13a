// known bug: coreclr-grid-store-checks-null-early
// variant: The value comes from CompareExchange.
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
    .try {
      ldnull
      ldc.i4.0
      ldc.i4.0
      ldc.i4.0
      ldloca.s 0
      ldc.i4.1
      ldc.i4.0
      call int32 [System.Private.CoreLib]System.Threading.Interlocked::CompareExchange(int32&, int32, int32)
      call instance void int32[0...,0...,0...]::Set(int32, int32, int32, int32)
      leave.s IL_0016
    } catch [mscorlib]System.Object {
      leave.s IL_0016
    }
  IL_0016:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
