// known bug: coreclr-generic-virtual-checks-null-early
// symptom: A generic virtual call checks for null before its arguments are computed.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: late-null-checks
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Base extends [mscorlib]System.Object {
  .method public newslot virtual instance void Take<T>(int32) {
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldnull
      call int32 Program::Make()
      callvirt instance void Base::Take<int32>(int32)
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

  .method public static int32 Make() noinlining {
    ldstr "made"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.0
    ret
  }
}
