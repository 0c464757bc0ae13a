// known bug: coreclr-constructor-runs-before-value
// variant: The value comes from a null delegate.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static int32 f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public sealed T2 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor() runtime {}

  .method public hidebysig newslot virtual instance int32 Invoke() runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    callvirt instance int32 T2::Invoke()
    stsfld int32 T1::f1
    ret
  }
}
