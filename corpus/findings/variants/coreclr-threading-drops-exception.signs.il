// known bug: coreclr-threading-drops-exception
// variant: One test is of the sign.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(native int, int32) {
    .maxstack 24
    ldarg.0
    conv.i4
    ldc.i4.m1
    ble.s IL_000b
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_000b:
    ldarg.0
    conv.i4
    ldc.i4.m1
    ldc.i4.m1
    ldarg.1
    mul.ovf.un
    ldc.i4.0
    and
    add
    ble.s IL_0018
    br.s IL_001e
  IL_0018:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_001e:
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 18
    ldc.i4.0
    conv.i
    ldc.i4.m1
    call void T1::M1(native int, int32)
    ret
  }
}
