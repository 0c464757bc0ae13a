// known bug: mono-x86-checked-product-clobbers-operand
// symptom: `mul.ovf.un` by a constant overwrites its other operand, which is still in use.
// section: III.3.49
// wrong on: mono 6.8.0.105
// only on: x86
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    ldarg.0
    ldarg.0
    ldc.i4.0
    mul.ovf.un
    pop
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
