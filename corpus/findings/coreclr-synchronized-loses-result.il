// known bug: coreclr-synchronized-loses-result
// symptom: A `synchronized` method loses a struct that it returns in two registers.
// section: III.3.57
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
// avoid: synchronized
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
  .field public int32 f2

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i8 1
    stfld int64 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype T1 Program::M1()
    ldfld int64 T1::f1
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype T1 M1() synchronized noinlining {
    newobj instance void T1::.ctor()
    ret
  }
}
