// known bug: coreclr-atomic-moved-past-load
// variant: The operation is `Or`, and its result is narrowed.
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
    .locals init ([0] int32, [1] int32)
    ldloca.s 1
    ldc.i4.1
    call uint32 [System.Private.CoreLib]System.Threading.Interlocked::Or(uint32&, uint32)
    conv.u2
    stloc.0
    ldloc.1
    conv.i8
    ldloc.0
    conv.i8
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
