// known bug: coreclr-logarithm-of-negative
// variant: It is in a method for unmanaged callers.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i8 0
    ldc.i4.0
    ldc.i8 0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldftn int64 Program::M1(int32, int64, int32, int64, int32, int32, int32)
    calli unmanaged uint64(int32, int64, int32, int64, int32, int32, int32)
    pop
    ret
  }

  .method public hidebysig static int64 M1(int32, int64, int32, int64, int32, int32, int32) {
    .custom instance void [System.Private.CoreLib]System.Runtime.InteropServices.UnmanagedCallersOnlyAttribute::.ctor() = (01 00 00 00)
    .try {
      ldc.i4.m1
      call int32 [mscorlib]System.Int32::Log2(int32)
      leave IL_0010
    } catch [mscorlib]System.Object {
      leave IL_0010
    }
  IL_0010:
    ldc.i8 0
    ret
  }
}
