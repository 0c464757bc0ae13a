// known bug: coreclr-address-mode-drops-overflow
// variant: The product is multiplied again.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 4611686018427387904
    conv.i
    call void Program::M1(native int)
    ret
  }

  .method public hidebysig static void M1(native int) noinlining {
    ldarg.0
    ldarg.0
    ldc.i4.2
    conv.i
    mul.ovf
    ldc.i4.2
    conv.i
    mul
    add
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
