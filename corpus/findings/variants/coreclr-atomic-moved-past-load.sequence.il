// known bug: coreclr-atomic-moved-past-load
// variant: Both are arguments of `CreateSequence`.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<native uint>,
        [1] int32)
    ldloca.s 1
    ldc.i4.1
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Add(int32&, int32)
    conv.i
    ldloc.1
    conv.u
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateSequence<native uint>(!!0, !!0)
    stloc.0
    ldloca.s 0
    ldc.i4.1
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
