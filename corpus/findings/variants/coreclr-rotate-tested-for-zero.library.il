// known bug: coreclr-rotate-tested-for-zero
// variant: The rotation is `BitOperations.RotateRight` of a field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() noinlining {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    newobj instance void T1::.ctor()
    ldfld int32 T1::f1
    ldc.i4.1
    call uint32 [System.Private.CoreLib]System.Numerics.BitOperations::RotateRight(uint32, int32)
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
