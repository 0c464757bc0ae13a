// known bug: mono-recursion-with-address-of-argument
// symptom: A recursive call becomes a loop, though it passes the address of an argument.
// section: III.3.19
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4.1
    ldc.i4.0
    conv.i
    ldloca.s 0
    call float32 Program::M1(int32, native int, native int&)
    pop
    ret
  }

  .method public hidebysig static float32 M1(int32, native int, native int&) {
    ldarg.2
    ldind.i
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldarg.0
    brfalse IL_0019
    ldc.i4.0
    ldc.i4.1
    conv.i
    ldarga.s 1
    call float32 Program::M1(int32, native int, native int&)
    ret
  IL_0019:
    ldc.r4 0.0
    ret
  }
}
