// known bug: mono-mixed-arithmetic-zero-extends
// variant: The int32 was computed through a pointer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldloca.s 0
    dup
    ldind.i4
    ldc.i4.m1
    add
    stind.i4
    ldloc.0
    ldc.i4.0
    conv.i
    add
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
