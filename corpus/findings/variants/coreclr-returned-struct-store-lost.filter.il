// known bug: coreclr-returned-struct-store-lost
// variant: The stores are in a filter, and the struct is a `UInt128`.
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
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.UInt128)
    ldc.i8 0
    ldc.i8 1
    newobj instance void valuetype [System.Private.CoreLib]System.UInt128::.ctor(uint64, uint64)
    stloc.0
  IL_0018:
    ldc.i4.0
    conv.i
    ldc.i8 -9223372036854775808
    conv.i
    sub.ovf
    leave IL_0079
  IL_002a:
    ldnull
    ceq
    call valuetype [System.Private.CoreLib]System.UInt128 valuetype [System.Private.CoreLib]System.UInt128::get_Zero()
    stloc.0
    ldc.i8 0
    ldc.i8 0
    newobj instance void valuetype [System.Private.CoreLib]System.UInt128::.ctor(uint64, uint64)
    ldc.i8 0
    ldc.i8 1
    newobj instance void valuetype [System.Private.CoreLib]System.UInt128::.ctor(uint64, uint64)
    call valuetype [System.Private.CoreLib]System.UInt128 valuetype [System.Private.CoreLib]System.UInt128::op_CheckedSubtraction(valuetype [System.Private.CoreLib]System.UInt128, valuetype [System.Private.CoreLib]System.UInt128)
    stloc.0
    endfilter
  IL_0069:
    leave.s IL_0079
  IL_006b:
    pop
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    leave IL_0079
  IL_0079:
    ret
    .try IL_0018 to IL_002a filter IL_002a handler IL_0069 to IL_006b
    .try IL_0018 to IL_002a catch [mscorlib]System.Object handler IL_006b to IL_0079
  }
}
