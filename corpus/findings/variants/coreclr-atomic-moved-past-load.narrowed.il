// known bug: coreclr-atomic-moved-past-load
// variant: The result of Decrement is narrowed.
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
    .locals init ([0] int32, [1] int32)
    ldloca.s 1
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Decrement(int32&)
    conv.i1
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
