// known bug: mono-interp-dup-store-before-branch
// symptom: A store to a local is lost where unreachable code follows it.
// section: III.3.63
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .field public static uint32[] unused

  .method public static void Main() {
    .entrypoint
    call void Program::Pass()
    ret
  }

  .method public static void Show(object) {
    ldc.i8 0
    ldarg.0
    brfalse IL_001d
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
  IL_001d:
    pop
    ret
  }

  .method public static void Pass() {
    .locals init ([0] object, [1] object)
    newobj instance void object::.ctor()
    stloc.1
    ldloc.1
    dup
    stloc.0
    pop
    br IL_0016
    volatile.
    ldsfld uint32[] Program::unused
  IL_0016:
    ldloc.0
    call void Program::Show(object)
    ret
  }
}
