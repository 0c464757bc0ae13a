// known bug: coreclr-constructor-runs-before-value
// symptom: `stsfld` runs a static constructor before the value, which throws, is computed.
// section: I.8.9.5
// wrong on: coreclr 2.1.30 6.0.36
// fixed in: 8.0.0
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig instance float64 M1() {
    ldc.r8 0.0
    ret
  }
}

.class public abstract sealed T2 extends [mscorlib]System.Object {
  .field public static float64 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldnull
    callvirt instance float64 T1::M1()
    stsfld float64 T2::f1
    ret
  }
}
