// known bug: coreclr-recursion-keeps-struct-local
// variant: The local is a number that a handler sets.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int8)
    .try {
      ldc.r8 (00 00 00 00 00 00 F8 FF) /* -nan */
      ckfinite
      leave.s IL_0015
    } catch [mscorlib]System.Object {
      pop
      ldloc.0
      ldc.i4.0
      ceq
      neg
      stloc.0
      leave.s IL_0015
    }
  IL_0015:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldarg.0
    brfalse.s IL_0025
    ldc.i4.0
    call void Program::M1(int32)
    ret
  IL_0025:
    ret
  }
}
