// known bug: mono-calli-of-shared-generic
// symptom: `calli` of a shared generic method passes no generic context.
// section: III.3.20
// wrong on: mono 6.8.0.105
// avoid: generic-calli
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    conv.i
    ldnull
    ldftn int32 Program::M1<object>(native int, !!0)
    calli uint32(native int, object)
    pop
    ret
  }

  .method public hidebysig static int32 M1<U>(native int, !!0) {
    ldc.i4.0
    newarr !!0
    pop
    ldc.i4.0
    ret
  }
}
