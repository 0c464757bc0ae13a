// known bug: mono-folded-constant-too-wide
// symptom: A product of constants that overflows an int32 fails an assertion.
// section: III.3.48
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public object f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static object f2

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int32, [1] int32, [2] int32)
    ldc.i4.0
  IL_0001:
    ldloc.1
    ldloc.0
    beq.s IL_0024
    ldc.i4.s 64
    ldc.i4 67108864
    mul
    ldarg.0
    xor
    starg.s 0
    ldnull
    ldloc.2
    brtrue.s IL_001c
    ldsfld object Program::f2
    br.s IL_001d
  IL_001c:
    ldnull
  IL_001d:
    stfld object T1::f1
    br.s IL_0001
  IL_0024:
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
