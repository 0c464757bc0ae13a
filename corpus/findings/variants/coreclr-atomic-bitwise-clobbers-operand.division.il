// known bug: coreclr-atomic-bitwise-clobbers-operand
// variant: The other operation is a division.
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
    .maxstack 9
    ldc.i8 1
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    .maxstack 18
    .locals init ([0] int64)
    ldloca.s 0
    ldc.i8 1
    call int64 [System.Private.CoreLib]System.Threading.Interlocked::And(int64&, int64)
    ldc.i8 0
    ldarg.0
    div.un
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
