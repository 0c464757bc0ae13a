// known bug: coreclr-constructor-runs-before-value
// variant: The value is an element of a null array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static float64 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    ldelem.r8
    stsfld float64 T1::f1
    ret
  }
}
