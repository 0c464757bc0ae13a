// known bug: coreclr-atomic-moved-past-load
// variant: It is moved after a bounds check, whose handler reads the local.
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
    .locals init ([0] int64)
    .try {
      ldc.i4.0
      newarr int32
      dup
      ldlen
      ldloca.s 0
      call int64 [System.Private.CoreLib]System.Threading.Interlocked::Decrement(int64&)
      conv.u4
      stelem int32
      leave.s IL_0019
    } catch [mscorlib]System.Object {
      leave.s IL_0019
    }
  IL_0019:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
