// known bug: mono-calli-of-shared-generic
// variant: The context is needed for `ldtoken`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {}

.class public Program extends [mscorlib]System.Object
    implements I1 {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    conv.i
    ldc.i4.0
    ldftn !!0 Program::M1<class Program>(!!0, int32, native uint, int32)
    calli class Program(class Program, int32, native uint, int32)
    pop
    ret
  }

  .method public hidebysig static !!0 M1<(I1) U>(!!0, int32, native uint, int32) {
    .locals init ([0] !!0)
    ldtoken !!0
    pop
    ldloc.0
    ret
  }
}
