// known bug: coreclr-jmp-loses-boxed-argument
// variant: The argument is given a new object.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .method public hidebysig instance object M1(int32, int32, int64, object) {
    ldarg.s 4
    ret
  }

  .method public hidebysig instance object M2(int32, int32, int64, object) {
    newobj instance void T1::.ctor()
    starg.s 4
    ldarg.s 4
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    jmp instance object T1::M1(int32, int32, int64, object)
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T1::.ctor()
    ldc.i4.0
    ldc.i4.0
    ldc.i8 0
    ldnull
    call instance object T1::M2(int32, int32, int64, object)
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
