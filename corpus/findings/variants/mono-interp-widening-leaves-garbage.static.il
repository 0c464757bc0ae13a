// known bug: mono-interp-widening-leaves-garbage
// variant: It is stored in a static field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native int f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    stsfld native int Program::f1
    ldsfld native int Program::f1
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
