// known bug: mono-finally-store-lost
// symptom: A store through the address of a local, in a `finally` handler, is lost.
// section: III.3.62
// wrong on: mono 6.8.0.105
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4.1
    conv.i
    stloc.0
    .try {
      leave IL_000e
    } finally {
      ldloca.s 0
      ldc.i4.0
      conv.i
      stind.i
      endfinally
    }
  IL_000e:
    ldloc.0
    conv.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
