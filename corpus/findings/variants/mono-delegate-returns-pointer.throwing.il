// known bug: mono-delegate-returns-pointer
// variant: The target throws.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Object {
  .field public class T1 f1
}

.class public sealed T2 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance class T1& Invoke(object, int64, int64&, int64, int64) runtime {}
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int64)
    .try {
      ldnull
      ldftn class T1& Program::M1(object, int64, int64&, int64, int64)
      newobj instance void T2::.ctor(object, native int)
      ldnull
      ldc.i8 0
      ldloca.s 0
      ldc.i8 0
      ldc.i8 0
      callvirt instance class T1& T2::Invoke(object, int64, int64&, int64, int64)
      leave.s IL_0033
    } catch [mscorlib]System.NullReferenceException {
      leave.s IL_0033
    }
  IL_0033:
    ret
  }

  .method public hidebysig static class T1& M1(object, int64, int64&, int64, int64) {
    ldnull
    ldflda class T1 T1::f1
    ret
  }
}
