// known bug: coreclr-lane-of-small-load
// symptom: A small integer that is loaded, made unsigned and put in a lane keeps its sign.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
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
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>,
        [1] object)
    ldc.i8 0
    ldc.i4.m1
    box int8
    stloc.1
    ldloc.1
    unbox.any int8
    conv.u8
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(uint64, uint64)
    stloc.0
    ldloca.s 0
    ldc.i4.8
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
