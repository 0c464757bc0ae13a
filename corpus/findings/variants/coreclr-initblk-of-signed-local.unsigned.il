// known bug: coreclr-initblk-of-signed-local
// variant: The local is a `uint8`, and only optimised code is wrong.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] uint8)
    ldloca.s 0
    ldc.i4.1
    ldc.i4.1
    initblk
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
