// known bug: mono-x86-exception-leaks-x87-stack
// variant: The fault is of a store to a field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public float32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M1() {
    .try {
      ldnull
      ldc.r4 0.0
      stfld float32 T1::f1
      leave.s IL_000f
    } catch [mscorlib]System.Object {
      leave.s IL_000f
    }
  IL_000f:
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] float64)
    call void Program::M1()
    call void Program::M1()
    ldc.r4 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    add
    stloc.0
    pop
    pop
    pop
    pop
    pop
    ldloc.0
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
