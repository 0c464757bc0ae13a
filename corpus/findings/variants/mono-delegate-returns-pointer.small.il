// known bug: mono-delegate-returns-pointer
// variant: It points to an `int16`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sealed T1 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance int16& Invoke(int64, int64, int16&, int32) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int16)
    ldnull
    ldftn int16& Program::M1(int64, int64, int16&, int32)
    newobj instance void T1::.ctor(object, native int)
    ldnull
    ldftn int16& Program::M1(int64, int64, int16&, int32)
    newobj instance void T1::.ctor(object, native int)
    call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
    castclass T1
    ldc.i8 0
    ldc.i8 0
    ldloca.s 0
    ldc.i4.0
    callvirt instance int16& T1::Invoke(int64, int64, int16&, int32)
    ldind.i2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static int16& M1(int64, int64, int16&, int32) {
    ldarg.2
    ret
  }
}
