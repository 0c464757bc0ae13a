// known bug: mono-negative-length
// variant: The length is shifted.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldarg.0
    ldc.i4.0
    shl
    newarr [mscorlib]System.Double
    pop
    ret
  }
}
