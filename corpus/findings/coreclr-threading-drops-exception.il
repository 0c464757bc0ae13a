// known bug: coreclr-threading-drops-exception
// symptom: Jump threading skips a repeated comparison whose operand throws.
// section: I.12.6.4
// wrong on: coreclr 8.0.0 10.0.12
// avoid: disguises
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .field public static int32 seen

  .method public static void Main() {
    .entrypoint
    .try {
      ldc.i4.8
      ldc.i4.8
      ldc.i4 -2147483648
      call int32 Program::Pick(int32, int32, int32)
      conv.i8
      call void [mscorlib]System.Console::WriteLine(int64)
      leave IL_0027
    } catch [mscorlib]System.Object {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_0027
    }
  IL_0027:
    ret
  }

  .method public static int32 Pick(int32, int32, int32) noinlining {
    ldarg.0
    ldarg.1
    blt.un IL_000d
    ldc.i4.1
    stsfld int32 Program::seen
  IL_000d:
    ldarg.0
    ldarg.1
    ldarg.2
    ldc.i4.4
    sub.ovf
    ldarg.2
    ldc.i4.4
    sub.ovf
    xor
    add
    blt.un IL_0022
    ldc.i4.2
    stsfld int32 Program::seen
  IL_0022:
    ldc.i4.0
    ret
  }
}
