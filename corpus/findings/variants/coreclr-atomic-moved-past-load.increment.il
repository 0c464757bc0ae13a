// known bug: coreclr-atomic-moved-past-load
// variant: It is `Increment`.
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
    ldloc.1
    ldloca.s 0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Increment(int32&)
    add
    stloc.1
    ldloc.0
    conv.i8
    ldloc.1
    conv.i8
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
