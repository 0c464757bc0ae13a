// known bug: coreclr-ref-store-checks-null-late
// variant: The call is one of `Interlocked`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract T1 extends [mscorlib]System.Object {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    .try {
      ldnull
      ldflda int32 T1::f1
      ldloca.s 0
      ldc.i4.1
      call int32 [System.Private.CoreLib]System.Threading.Interlocked::Or(int32&, int32)
      stobj int32
      ldc.i4.0
      leave.s IL_0018
    } catch [mscorlib]System.Object {
      leave.s IL_0018
    }
  IL_0018:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
