// known bug: coreclr-grid-store-checks-null-early
// symptom: `Set` on an array of rank 3 checks for null before the value is computed.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: late-null-checks
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] native uint)
    ldnull
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldloc.0
    ldc.i4.0
    ldc.i8 0
    ldftn uint16 Program::M1(native int, int32, int64)
    calli uint16(native int, int32, int64)
    conv.i
    call instance void native uint[0...,0...,0...]::Set(int32, int32, int32, native uint)
    ret
  }

  .method public hidebysig static uint16 M1(native int, int32, int64) {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i4.0
    ret
  }
}
