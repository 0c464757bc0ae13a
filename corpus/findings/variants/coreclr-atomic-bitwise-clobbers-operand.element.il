// known bug: coreclr-atomic-bitwise-clobbers-operand
// variant: The place is an element of an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[])
    ldc.i4.1
    newarr int32
    stloc.0
    ldloc.0
    ldc.i4.0
    ldelema int32
    ldc.i4.0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Or(int32&, int32)
    ldloc.0
    ldc.i4.0
    ldelema int32
    ldc.i4.0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Or(int32&, int32)
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
