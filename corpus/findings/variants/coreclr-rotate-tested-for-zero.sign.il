// known bug: coreclr-rotate-tested-for-zero
// variant: RotateRight makes the rotation, and Sign tests it.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldarg.0
    ldc.i4.1
    call int32 [mscorlib]System.Int32::RotateRight(int32, int32)
    conv.i8
    call int32 [mscorlib]System.UInt64::Sign(uint64)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
