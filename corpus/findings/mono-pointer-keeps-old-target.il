// known bug: mono-pointer-keeps-old-target
// symptom: A load through a pointer local that lives across a `try` reads what it pointed to before.
// section: III.3.63
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int16&, [1] int16, [2] int16)
    ldc.i4.1
    stloc.1
    ldloca.s 1
    stloc.0
    ldloca.s 2
    stloc.0
    ldloc.0
    ldobj int16
    call void [mscorlib]System.Console::WriteLine(int32)
    .try {
      leave IL_001d
    } catch [mscorlib]System.Object {
      leave IL_001d
    }
  IL_001d:
    ldloc.0
    pop
    ldloc.2
    pop
    ret
  }
}
