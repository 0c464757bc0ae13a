// known bug: coreclr-atomic-bitwise-clobbers-operand
// variant: The method ends in a `jmp`.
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
    ldc.i4.0
    ldc.i4.0
    conv.i
    ldc.r4 0.0
    ldc.i8 0
    call native int Program::M2(int32, native int, float32, int64)
    pop
    ret
  }

  .method public hidebysig static native int M1(int32, native int, float32, int64) {
    ldc.i4.0
    conv.i
    ret
  }

  .method public hidebysig static native int M2(int32, native int, float32, int64) {
    .locals init ([0] int32)
    ldloca.s 0
    ldc.i4.0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::And(int32&, int32)
    ldloca.s 0
    ldc.i4.0
    call int32 [System.Private.CoreLib]System.Threading.Interlocked::And(int32&, int32)
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    jmp native int Program::M1(int32, native int, float32, int64)
  }
}
