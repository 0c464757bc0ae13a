// known bug: mono-checked-float-un
// variant: With this target type the JIT crashes.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r4 0.0
    conv.ovf.i4.un
    pop
    ret
  }
}
