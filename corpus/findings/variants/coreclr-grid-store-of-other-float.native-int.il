// known bug: coreclr-grid-store-of-other-float
// variant: An int32 is stored as a native int, and is not widened.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native int[0...,0...,0...] f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    call void Program::M1(int32)
    ldsfld native int[0...,0...,0...] Program::f1
    ldc.i4.1
    ldc.i4.0
    ldc.i4.1
    call instance native int native int[0...,0...,0...]::Get(int32, int32, int32)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M1(int32) {
    ldc.i4.2
    ldc.i4.1
    ldc.i4.2
    newobj instance void native int[0...,0...,0...]::.ctor(int32, int32, int32)
    dup
    ldc.i4.1
    ldc.i4.0
    ldc.i4.1
    ldarg.0
    call instance void native int[0...,0...,0...]::Set(int32, int32, int32, native int)
    stsfld native int[0...,0...,0...] Program::f1
    ret
  }
}
