// known bug: coreclr-second-zero-store-dropped
// variant: The handler stores to the local by name.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] uint32[], [1] uint32[]&)
    .try {
      ldc.i4.0
      ldc.i4.0
      rem.un
      leave.s IL_0012
    } catch [mscorlib]System.Object {
      pop
      ldloca.s 0
      stloc.1
      ldc.i4.1
      newarr uint32
      stloc.0
      leave.s IL_0012
    }
  IL_0012:
    ldnull
    stloc.0
    ldloc.0
    ldc.i4.0
    ldelem uint32
    call void [mscorlib]System.Console::WriteLine(int32)
    ldnull
    ldc.i4.0
    ldelem uint32
    pop
    ret
  }
}
