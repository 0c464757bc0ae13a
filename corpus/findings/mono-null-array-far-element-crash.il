// known bug: mono-null-array-far-element-crash
// symptom: With its bounds check removed, a load of a far element of a null array crashes.
// section: III.4.8
// wrong on: mono 6.8.0.105
// mode: all
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4 32768
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    .locals init ([0] uint32[])
    ldarg.0
    ldc.i4.0
    blt.s IL_000c
    ldarg.0
    ldc.i4.m1
    bge.un.s IL_000c
    ldloc.0
    ldarg.0
    ldelem.u4
    pop
  IL_000c:
    ldloc.0
    ldlen
    pop
    ret
  }
}
