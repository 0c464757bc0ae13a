// known bug: coreclr-stfld-checks-null-early
// symptom: `stfld` of a struct checks for null before the value is computed.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: late-null-checks
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int8 a
  .field public uint32 b
  .field public int16 c
  .field public int32 d
  .field public uint32 e
}

.class public Holder extends [mscorlib]System.Object {
  .field public valuetype Pair pair
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldnull
      call valuetype Pair Program::Make()
      stfld valuetype Pair Holder::pair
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

  .method public static valuetype Pair Make() noinlining {
    .locals init ([0] valuetype Pair)
    ldstr "made"
    call void [mscorlib]System.Console::WriteLine(string)
    ldloc.0
    ret
  }
}
