// known bug: coreclr-atomic-bitwise-clobbers-operand
// symptom: `Interlocked.And` or `Or` whose result is used loses that result if another operation needs the same register.
// section: None
// wrong on: coreclr 10.0.12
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
    .locals init ([0] int32)
    ldloca.s 0
    ldc.i4.0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Or(int32&, int32)
    ldloca.s 0
    ldc.i4.0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::Or(int32&, int32)
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
