// known bug: coreclr-returned-call-untruncated
// symptom: The `int8` result of a call, returned as a `uint8`, is not converted.
// section: III.1.6
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: truncating-returns
// signature: wrong-code*truncating-returns
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Own extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public instance int8 Inner() {
    ldc.i4.m1
    ret
  }

  .method public instance bool Outer() {
    ldarg.0
    call instance int8 Own::Inner()
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    newobj instance void Own::.ctor()
    call instance bool Own::Outer()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
