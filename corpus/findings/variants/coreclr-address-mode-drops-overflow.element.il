// known bug: coreclr-address-mode-drops-overflow
// variant: The product is shifted and added to an element.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 23
    ldc.i8 8782727640593980155
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    .maxstack 152
    ldc.i4.1
    newarr int32
    ldc.i4.0
    ldelem.i4
    ldarg.0
    conv.i4
    ldc.i4.2
    mul.ovf
    ldc.i4.1
    shl
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
