// known bug: mono-delegate-returns-pointer
// symptom: A delegate that returns a managed pointer raises `InvalidProgramException` or crashes.
// section: II.14.6
// wrong on: mono 6.8.0.105
// avoid: pointer-delegates
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance object& Invoke(int32, int32, int64, object, object&) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] object)
    ldnull
    ldftn object& Program::M1(int32, int32, int64, object, object&)
    newobj instance void T1::.ctor(object, native int)
    ldc.i4.0
    ldc.i4.0
    ldc.i8 0
    ldnull
    ldloca.s 0
    callvirt instance object& T1::Invoke(int32, int32, int64, object, object&)
    pop
    ret
  }

  .method public hidebysig static object& M1(int32, int32, int64, object, object&) {
    ldarg.s 4
    ret
  }
}
