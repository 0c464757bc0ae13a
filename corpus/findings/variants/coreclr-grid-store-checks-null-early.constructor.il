// known bug: coreclr-grid-store-checks-null-early
// variant: The value runs a static constructor.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static uint32 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    ldc.i4.0
    ldc.i4.0
    ldsfld uint32 T1::f1
    conv.i
    call instance void native int[0...,0...]::Set(int32, int32, native int)
    ret
  }
}
