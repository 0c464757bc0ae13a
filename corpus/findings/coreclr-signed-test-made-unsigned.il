// known bug: coreclr-signed-test-made-unsigned
// symptom: A signed test against zero that follows an unsigned one is made unsigned.
// section: III.3.10
// wrong on: coreclr 8.0.0 10.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int32)
    ldarg.0
    brfalse.s IL_0005
    br.s IL_0009
  IL_0005:
    ldloc.0
    ldc.i4.m1
    add
    stloc.0
  IL_0009:
    ldloc.0
    ldc.i4.1
    bge.un.s IL_000f
    br.s IL_0015
  IL_000f:
    ldloc.0
    ldc.i4.0
    bgt.s IL_0015
    br.s IL_001b
  IL_0015:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_001b:
    ret
  }
}
