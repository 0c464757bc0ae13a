// known bug: coreclr-second-zero-store-dropped
// variant: The handler adds to the local through a reference that a call returns.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    conv.i
    call void Program::M2(native int)
    ret
  }

  .method public hidebysig static int64& M1(int64&) {
    ldarg.0
    ret
  }

  .method public hidebysig static void M2(native int) {
    .locals init ([0] int64)
    .try {
      ldarg.0
      ldarg.0
      add.ovf.un
      leave.s IL_0025
    } catch [mscorlib]System.Object {
      pop
      ldloca 0
      call int64& Program::M1(int64&)
      dup
      ldind.i8
      ldc.i8 1
      add
      stobj int64
      leave IL_0025
    }
  IL_0025:
    ldc.i8 0
    stloc.0
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
