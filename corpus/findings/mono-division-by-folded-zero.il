// known bug: mono-division-by-folded-zero
// symptom: A constant divisor that wraps round to zero crashes the JIT.
// section: III.3.56
// wrong on: mono 6.8.0.105
// rarer without: wrapped-constants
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
      call int32 Program::Divide()
      conv.i8
      call void [mscorlib]System.Console::WriteLine(int64)
      leave IL_0020
    } catch [mscorlib]System.Object {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_0020
    }
  IL_0020:
    ret
  }

  .method public static int32 Divide() noinlining {
    ldc.i4.5
    ldc.i4 -2147483648
    ldc.i4 -2147483648
    add
    rem.un
    ret
  }
}
