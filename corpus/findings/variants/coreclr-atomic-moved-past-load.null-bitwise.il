// known bug: coreclr-atomic-moved-past-load
// variant: Or is moved after the null check of a store to an array.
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    .try {
      ldnull
      ldc.i4.0
      ldloca.s 0
      ldc.i4.1
      call uint32 [System.Private.CoreLib]System.Threading.Interlocked::Or(uint32&, uint32)
      conv.i8
      stelem.i8
      leave.s IL_0010
    } catch [mscorlib]System.Object {
      leave.s IL_0010
    }
  IL_0010:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
