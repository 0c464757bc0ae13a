// known bug: coreclr-address-mode-drops-overflow
// variant: The product is of `native int`, and is shifted.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 -1
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    .try {
      ldc.i8 2147483648
      conv.i
      ldarg.0
      conv.u
      ldc.i4.2
      conv.i
      mul.ovf.un
      ldc.i4.1
      shl
      add
      conv.i8
      call void [mscorlib]System.Console::WriteLine(int64)
      leave.s IL_001c
    } catch [mscorlib]System.Object {
      leave.s IL_001c
    }
  IL_001c:
    ret
  }
}
