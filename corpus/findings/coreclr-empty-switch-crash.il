// known bug: coreclr-empty-switch-crash
// symptom: A `switch` with no targets, after a join, crashes the JIT.
// section: III.3.66
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32&, [1] int32)
    ldloc.1
    brtrue.s IL_0006
    ldloc.0
    br.s IL_000b
  IL_0006:
    ldsflda int32 Program::f1
  IL_000b:
    pop
    ldc.i4.0
    switch ()
    ret
  }
}
