// known bug: mono-float-to-native-int
// symptom: `conv.i` of a float converts to 32 bits.
// section: III.3.27
// wrong on: mono 6.8.0.105
// avoid: float-to-native-int
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r8 -1.0
    conv.i
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
