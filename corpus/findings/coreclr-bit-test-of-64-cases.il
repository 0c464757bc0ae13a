// known bug: coreclr-bit-test-of-64-cases
// symptom: A chain of comparisons that spans 64 values takes the wrong branch.
// section: III.3.5
// wrong on: coreclr 10.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 1
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    .locals init ([0] native int)
    ldarg.0
    conv.i
    stloc.0
    ldloc.0
    ldc.i4.1
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.2
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 33
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 34
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 35
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 36
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 37
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 38
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 39
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 40
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 41
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 42
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 43
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 44
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 45
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 46
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 47
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 48
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 49
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 50
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 51
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 52
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 53
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 54
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 55
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 56
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 57
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 58
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 59
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 60
    conv.i
    beq IL_011a
    ldloc.0
    ldc.i4.s 61
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 62
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 63
    conv.i
    beq.s IL_011a
    ldloc.0
    ldc.i4.s 64
    conv.i
    beq.s IL_011a
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_011a:
    ret
  }
}
