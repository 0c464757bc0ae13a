// known bug: coreclr-address-mode-drops-overflow
// variant: The product is unsigned, and is doubled.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i8 0
    call void Program::M1(int32, int64)
    ret
  }

  .method public hidebysig static void M1(int32, int64) {
    .try {
      ldarg.1
      conv.i4
      ldarg.0
      ldc.i4.m1
      add
      ldc.i4.2
      mul.ovf.un
      ldc.i4.2
      mul
      add
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0013
    } catch [mscorlib]System.Object {
      leave.s IL_0013
    }
  IL_0013:
    ret
  }
}
