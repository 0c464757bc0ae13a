// known bug: mono-interp-ckfinite-of-float32
// symptom: `ckfinite` of a float32 NaN does not throw.
// section: III.3.24
// wrong on: mono:interp 6.8.0.105
// avoid: ckfinite
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldc.r4 (00 00 C0 7F) /* nan */
      ckfinite
      pop
      leave IL_001c
    } catch [mscorlib]System.Object {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_001c
    }
  IL_001c:
    ret
  }
}
