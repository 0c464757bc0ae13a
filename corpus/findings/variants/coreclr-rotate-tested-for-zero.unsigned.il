// known bug: coreclr-rotate-tested-for-zero
// variant: The rotation is made with xor, and compared with one.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(int64) {
    .locals init ([0] int8 unused)
    ldc.i4 128
    localloc
    pop
    ldarg.0
    ldc.i4.s 22
    shl
    ldarg.0
    ldc.i4.s 42
    shr.un
    xor
    ldc.i8 1
    clt.un
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 1
    call void T1::M1(int64)
    ret
  }
}
