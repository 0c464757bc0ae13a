// known bug: mono-x86-division-in-handler-hangs
// symptom: A division by a constant in a handler makes the JIT loop forever.
// section: III.3.31
// wrong on: mono 6.8.0.105
// only on: x86
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    .try {
      leave.s IL_0008
    } catch [mscorlib]System.Object {
      pop
      ldloc.0
      ldc.i4.5
      div
      leave.s IL_0008
    }
  IL_0008:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
