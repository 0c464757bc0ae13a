// known bug: coreclr-bit-cast-of-small-load
// variant: The load is from an array of rank 2.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.s -2
    ldc.i4.1
    ldc.i4.s -3
    ldc.i4.2
    newobj instance void char[0...,0...]::.ctor(int32, int32, int32, int32)
    dup
    ldc.i4.s -2
    ldc.i4.s -2
    ldc.i4 57597
    call instance void char[0...,0...]::Set(int32, int32, char)
    ldc.i4.s -2
    ldc.i4.s -3
    call instance char char[0...,0...]::Get(int32, int32)
    call !!1 [System.Private.CoreLib]System.Runtime.CompilerServices.Unsafe::BitCast<int32, float32>(!!0)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
