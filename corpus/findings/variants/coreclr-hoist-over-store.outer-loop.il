// known bug: coreclr-hoist-over-store
// variant: The next turn of an outer loop reads what was stored.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] native int, [2] int64, [3] native int)
    ldc.i8 -4611686018427387904
    conv.i
    stloc.3
    .try {
    IL_000b:
      ldloc.3
      stloc.1
    IL_000d:
      ldc.i4.0
      conv.i
      stloc.3
      ldloc.1
      conv.u8
      ldc.i8 4
      mul.ovf
      call void [mscorlib]System.Console::WriteLine(int64)
      ldc.i8 1
      ldloc.2
      beq.s IL_000d
      leave IL_0037
    } catch [mscorlib]System.Object {
      leave IL_0037
    }
  IL_0037:
    ldloc.0
    ldc.i4.1
    add
    stloc.0
    ldloc.0
    ldc.i4.2
    blt IL_000b
    ldnull
    throw
  }
}
