// known bug: coreclr-countdown-to-length
// symptom: A loop that counts down to the length of one array loses the bounds check of another.
// section: III.4.8
// wrong on: coreclr 10.0.12
// corpus: throws System.IndexOutOfRangeException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[], [1] int32, [2] int32[])
    ldc.i4.1
    newarr int32
    stloc.0
    ldc.i4.0
    newarr int32
    stloc.2
    ldc.i4.1
    stloc.1
  IL_0010:
    ldloc.1
    ldloc.2
    ldlen
    conv.i4
    ble.s IL_0024
    ldloc.0
    ldloc.1
    ldelem.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc.1
    ldc.i4.1
    sub
    stloc.1
    br.s IL_0010
  IL_0024:
    ret
  }
}
