// known bug: mono-truncating-arguments
// variant: The argument is of a constructor.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor(char) {
    ldarg.0
    ldarg.1
    stfld int32 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    newobj instance void T1::.ctor(char)
    ldfld int32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
