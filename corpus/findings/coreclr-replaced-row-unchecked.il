// known bug: coreclr-replaced-row-unchecked
// symptom: A cloned loop loses the bounds check of a row that it replaces with a shorter one.
// section: III.4.27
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
    .locals init ([0] int32[], [1] int32[][], [2] int32, [3] int32)
    ldc.i4.4
    newarr int32
    dup
    stloc.0
    pop
    ldc.i4.1
    newarr int32[]
    dup
    ldc.i4.0
    ldloc.0
    stelem.ref
    stloc.1
    ldc.i4.2
    stloc.2
  IL_0016:
    ldloc.2
    ldc.i4.1
    ble.un.s IL_002f
    ldloc.1
    ldc.i4.0
    ldc.i4.0
    newarr int32
    stelem.ref
    ldloc.1
    ldloc.3
    ldelem.ref
    ldloc.2
    ldc.i4.0
    stelem.i4
    ldloc.2
    ldc.i4.1
    sub
    stloc.2
    br.s IL_0016
  IL_002f:
    ret
  }
}
