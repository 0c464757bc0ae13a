// known bug: coreclr-threading-drops-exception
// variant: Two equal checked products cancel.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(native int) {
    .maxstack 24
    .locals init ([0] int32)
    ldarg.0
    conv.i4
    stloc.0
    ldc.i4.0
    ldloc.0
    blt.un.s IL_0015
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_0015:
    ldc.i4.0
    ldloc.0
    ldloc.0
    dup
    mul.ovf.un
    ldloc.0
    dup
    mul.ovf.un
    sub
    add
    blt.un.s IL_0027
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0027:
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 26
    ldc.i4.m1
    conv.i
    call void T1::M1(native int)
    ret
  }
}
