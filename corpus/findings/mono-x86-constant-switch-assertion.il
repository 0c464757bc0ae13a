// known bug: mono-x86-constant-switch-assertion
// symptom: `switch` on a constant, with several cases that share a target, fails an assertion in `ssa.c`.
// section: III.3.66
// wrong on: mono 6.8.0.105
// only on: x86
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    switch (IL_0016, IL_0016, IL_0020, IL_0020)
  IL_0016:
    ldc.i8 0
    pop
  IL_0020:
    ret
  }
}
