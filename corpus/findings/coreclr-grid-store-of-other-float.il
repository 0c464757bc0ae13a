// known bug: coreclr-grid-store-of-other-float
// symptom: `Set` on an array of rank 2 stores a float of the other width unconverted.
// section: III.1.6
// wrong on: mono:interp 6.8.0.105
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: mixed-float-elements
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r4 1.0
    call float64[0...,0...] Program::M1(float32)
    ldc.i4.0
    ldc.i4.0
    call instance float64 float64[0...,0...]::Get(int32, int32)
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static float64[0...,0...] M1(float32) noinlining {
    ldc.i4.1
    ldc.i4.1
    newobj instance void float64[0...,0...]::.ctor(int32, int32)
    dup
    ldc.i4.0
    ldc.i4.0
    ldarg.0
    call instance void float64[0...,0...]::Set(int32, int32, float64)
    ret
  }
}
