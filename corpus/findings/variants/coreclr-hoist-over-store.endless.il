// known bug: coreclr-hoist-over-store
// variant: The loop has no exit but the division of constants.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    .try {
    IL_0000:
      ldc.i4.1
      stloc.0
      ldc.i8 0
      ldc.i8 0
      div.un
      pop
      br.s IL_0000
    } catch [mscorlib]System.Object {
      leave.s IL_001a
    }
  IL_001a:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
