// known bug: mono-wrapped-difference-unchecked
// symptom: A bounds check is removed under a test of a difference that wraps round.
// section: III.4.27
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
    ldc.i4 -2147483648
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    .locals init ([0] int32[])
    ldarg.0
    brtrue.s IL_0007
    ldloc.0
    ldarg.0
    ldc.i4.0
    stelem.i4
  IL_0007:
    ldarg.0
    ldc.i4.1
    sub
    ldc.i4.0
    ble.s IL_0011
    ldloc.0
    ldarg.0
    ldc.i4.0
    stelem.i4
  IL_0011:
    ret
  }
}
