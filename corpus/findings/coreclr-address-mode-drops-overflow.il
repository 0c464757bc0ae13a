// known bug: coreclr-address-mode-drops-overflow
// symptom: `mul.ovf` loses its check when it becomes part of an addressing mode.
// section: III.3.49
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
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
      ldc.i4 1073741824
      call int32 Program::Scale(int32)
      conv.i8
      call void [mscorlib]System.Console::WriteLine(int64)
      leave IL_0025
    } catch [mscorlib]System.Object {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_0025
    }
  IL_0025:
    ret
  }

  .method public static int32 Scale(int32) noinlining {
    ldarg.0
    ldarg.0
    ldc.i4.2
    mul.ovf
    ldc.i4.2
    mul
    add
    ret
  }
}
