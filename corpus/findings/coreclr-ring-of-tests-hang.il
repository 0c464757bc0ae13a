// known bug: coreclr-ring-of-tests-hang
// symptom: The JIT never finishes a cycle of blocks that only compare one local with constants.
// section: III.3.5
// wrong on: coreclr 10.0.12
// avoid: test-rings
.assembly extern mscorlib {}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static int32 M1(int32, int32) noinlining {
    .locals init ([0] int32)
    ldarg.0
    ldarg.1
    xor
    stloc.0
    ldarg.0
    ldc.i4.4
    beq.s IL_001f
    ldarg.0
    ldc.i4.5
    beq.s IL_0025
    ldarg.0
    ldc.i4.6
    beq.s IL_002b
    ldarg.1
    ldc.i4.4
    beq.s IL_001f
    ldarg.1
    ldc.i4.5
    beq.s IL_0025
    ldarg.1
    ldc.i4.6
    beq.s IL_002b
    ldc.i4.s 9
    stloc.0
  IL_001f:
    ldloc.0
    ldc.i4.4
    bne.un.s IL_0025
    ldc.i4.1
    ret
  IL_0025:
    ldloc.0
    ldc.i4.5
    bne.un.s IL_002b
    ldc.i4.2
    ret
  IL_002b:
    ldloc.0
    ldc.i4.6
    bne.un.s IL_001f
    ldc.i4.3
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.4
    ldc.i4.0
    call int32 Program::M1(int32, int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
