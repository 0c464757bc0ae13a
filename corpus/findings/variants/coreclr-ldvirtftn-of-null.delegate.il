// known bug: coreclr-ldvirtftn-of-null
// variant: A delegate is made of it.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Object {
  .method public hidebysig instance int32 M1(int32, int64&, int32, float64, int64, int32, int32, int32, int64[0...,0...]) {
    ldc.i4.0
    ret
  }
}

.class public sealed T2 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance int32 Invoke(int32, int64&, int32, float64, int64, int32, int32, int32, int64[0...,0...]) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    dup
    ldvirtftn instance int32 T1::M1(int32, int64&, int32, float64, int64, int32, int32, int32, int64[0...,0...])
    newobj instance void T2::.ctor(object, native int)
    call void [mscorlib]System.GC::KeepAlive(object)
    ret
  }
}
