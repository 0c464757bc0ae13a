// known bug: coreclr-ldvirtftn-of-null
// symptom: `ldvirtftn` of a method that cannot be overridden does not check for null.
// section: III.4.18
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: null-ldvirtftn
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Plain extends [mscorlib]System.Object {
  .method public virtual final instance void Method() {
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldnull
      ldvirtftn instance void Plain::Method()
      pop
      leave IL_001d
    } catch [mscorlib]System.Object {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_001d
    }
  IL_001d:
    ret
  }
}
