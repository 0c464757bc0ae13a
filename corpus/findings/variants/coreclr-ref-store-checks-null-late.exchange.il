// known bug: coreclr-ref-store-checks-null-late
// variant: The value comes from `Interlocked.Exchange`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public native uint f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    .try {
      ldnull
      ldflda native uint T1::f1
      ldloca.s 0
      ldc.i8 1
      conv.i4
      call int32 [System.Private.CoreLib]System.Threading.Interlocked::Exchange(int32&, int32)
      conv.i
      stobj native uint
      ldc.i8 0
      leave.s IL_002a
    } catch [mscorlib]System.Object {
      leave.s IL_002a
    }
  IL_002a:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
