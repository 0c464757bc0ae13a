// known bug: mono-delegate-returns-pointer
// variant: It has two targets.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance object& Invoke(int64, int64, object&, int32) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] object&)
    ldnull
    ldftn object& Program::M1(int64, int64, object&, int32)
    newobj instance void T1::.ctor(object, native int)
    ldnull
    ldftn object& Program::M1(int64, int64, object&, int32)
    newobj instance void T1::.ctor(object, native int)
    call class [mscorlib]System.Delegate [mscorlib]System.Delegate::Combine(class [mscorlib]System.Delegate, class [mscorlib]System.Delegate)
    castclass T1
    ldc.i8 0
    ldc.i8 0
    ldloc.0
    ldc.i4.0
    callvirt instance object& T1::Invoke(int64, int64, object&, int32)
    pop
    ret
  }

  .method public hidebysig static object& M1(int64, int64, object&, int32) {
    ldarg.2
    ret
  }
}
