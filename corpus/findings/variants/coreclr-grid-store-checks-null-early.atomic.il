// known bug: coreclr-grid-store-checks-null-early
// variant: The value comes from `Interlocked`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.1
    stloc.0
    .try {
      ldnull
      ldc.i4.0
      ldc.i4.0
      ldloca.s 0
      ldc.i4.0
      call int32 [System.Private.CoreLib]System.Threading.Interlocked::And(int32&, int32)
      conv.i
      call instance void native int[0...,0...]::Set(int32, int32, native int)
      leave.s IL_0017
    } catch [mscorlib]System.Object {
      leave.s IL_0017
    }
  IL_0017:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
