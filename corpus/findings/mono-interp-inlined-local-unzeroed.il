// known bug: mono-interp-inlined-local-unzeroed
// symptom: The locals of a method that a `constrained.` call inlines are not zeroed.
// section: II.25.4.4
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract IMaker {
  .method public newslot abstract virtual instance int64 Make() {}
}

.class public Own extends [mscorlib]System.Object
    implements IMaker {
  .method public specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public virtual final instance int64 Other() {
    .override method instance int64 IMaker::Make()
    .locals init ([0] int64)
    ldloc.0
    ldc.i8 7
    stloc.0
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .locals init ([0] class Own, [1] int32)
    newobj instance void Own::.ctor()
    stloc.0
  IL_0006:
    ldloca 0
    constrained. Own
    callvirt instance int64 IMaker::Make()
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.1
    ldc.i4.1
    dup
    stloc.1
    bne.un IL_0006
    ret
  }
}
