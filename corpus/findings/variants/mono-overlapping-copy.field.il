// known bug: mono-overlapping-copy
// variant: The memory is a field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public char f1
  .field public char f2
}

.class public T2 extends [mscorlib]System.Object {
  .field public int64 f3

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int64&)
    newobj instance void T2::.ctor()
    ldflda int64 T2::f3
    stloc.0
    ldloc.0
    ldc.i4.1
    stind.i4
    ldloc.0
    ldc.i4.2
    add
    ldloc.0
    ldobj T1
    stobj T1
    ldloc.0
    ldc.i4.1
    add
    ldind.r4
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
