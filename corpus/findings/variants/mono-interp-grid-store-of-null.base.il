// known bug: mono-interp-grid-store-of-null
// variant: The array is held as one of an interface that its elements inherit.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object
    implements I2 {
  .method public hidebysig virtual instance uint32 M1<U>(int64, int32, float32&, int32, !!0, !!0, int64, int32, int32, int32, int64&, int32) {
    .override method instance uint32 I2::M2<[1]>(int64, int32, float32&, int32, !!0, !!0, int64, int32, int32, int32, int64&, int32)
    ldc.i4.0
    ret
  }
}

.class public interface abstract I2 {
  .method public hidebysig newslot abstract virtual instance uint32 M2<U>(int64, int32, float32&, int32, !!0, !!0, int64, int32, int32, int32, int64&, int32) {}
}

.class public T3 extends T1 {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] class T1)
    ldc.i4.1
    ldc.i4.1
    newobj instance void class T3[0...,0...]::.ctor(int32, int32)
    ldc.i4.0
    ldc.i4.0
    ldloc.0
    call instance void class I2[0...,0...]::Set(int32, int32, class I2)
    ret
  }
}
