// known bug: mono-enum-unboxed-as-nullable
// symptom: `unbox.any` of an enum to a `Nullable` of its underlying type does not throw.
// section: III.4.33
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sealed Colour extends [mscorlib]System.Enum {
  .field public specialname rtspecialname int64 value__
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldc.i8 0
      box Colour
      unbox.any valuetype [mscorlib]System.Nullable`1<int64>
      pop
      leave IL_0029
    } catch [mscorlib]System.Object {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_0029
    }
  IL_0029:
    ret
  }
}
