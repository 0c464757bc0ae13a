// known bug: coreclr-countdown-from-length
// symptom: A loop that counts down from the length of an array loses the bounds check of its first turn.
// section: III.4.8
// wrong on: coreclr 10.0.0
// fixed in: 10.0.12
// corpus: throws System.IndexOutOfRangeException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int64[])
    ldc.i4.s 9
    newarr int64
    stloc.1
    ldc.i4.s 9
    stloc.0
  IL_000b:
    ldloc.1
    ldloc.0
    ldelem.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.0
    ldc.i4.1
    sub.ovf
    stloc.0
    ldloc.0
    ldc.i4.0
    bgt.s IL_000b
    ret
  }
}
