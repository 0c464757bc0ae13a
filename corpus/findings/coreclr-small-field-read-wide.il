// known bug: coreclr-small-field-read-wide
// symptom: An `int8` field of a copied struct is read with the bytes after it.
// section: III.4.10
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int8 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f2

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T1, [1] valuetype T1)
    ldsfld valuetype T1 Program::f2
    stloc.0
    ldloc.0
    ldfld int8 T1::f1
    ldc.i4 -170
    mul
    call void [mscorlib]System.Console::WriteLine(int32)
    .try {
      leave IL_0021
    } catch [mscorlib]System.Object {
      leave IL_0021
    }
  IL_0021:
    ldloc.0
    stloc.1
    ret
  }
}
