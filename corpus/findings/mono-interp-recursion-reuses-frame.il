// known bug: mono-interp-recursion-reuses-frame
// symptom: A recursive call before `ret` reuses the frame that its argument points into.
// section: III.3.19
// wrong on: mono:interp 6.8.0.105
// avoid: recursion
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] char)
    ldc.i4.1
    ldc.i4.0
    ldloca.s 0
    call object Program::M1(int32, char, char&)
    pop
    ret
  }

  .method public hidebysig static object M1(int32, char, char&) {
    ldarg.2
    ldind.u2
    call void [mscorlib]System.Console::WriteLine(int32)
    ldarg.0
    brfalse IL_0017
    ldc.i4.0
    ldc.i4.1
    ldarga.s 1
    call object Program::M1(int32, char, char&)
    ret
  IL_0017:
    ldnull
    ret
  }
}
