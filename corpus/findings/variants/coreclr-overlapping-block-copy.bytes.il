// known bug: coreclr-overlapping-block-copy
// variant: The struct has three bytes, and the memory is a field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int8 f1
  .field public int8 f2
  .field public int8 f3
}

.class public T2 extends [mscorlib]System.Object {
  .field public int32 f4

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32&)
    newobj instance void T2::.ctor()
    ldflda int32 T2::f4
    stloc.0
    ldloc.0
    ldc.i4 -32768
    stind.i4
    ldloc.0
    ldc.i4.1
    add
    ldloc.0
    ldc.i4.0
    add
    ldobj T1
    stobj T1
    ldloc.0
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
