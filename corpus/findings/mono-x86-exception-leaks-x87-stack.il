// known bug: mono-x86-exception-leaks-x87-stack
// symptom: A fault leaves floats on the x87's stack, and once that is full, later floats are NaN.
// section: I.12.4.2.8
// wrong on: mono 6.8.0.105
// only on: x86
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public float32 f1
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] float64)
  IL_0000:
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r8 0.0
    stloc.1
    pop
    pop
    .try {
      ldloc.1
      call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
      call void [mscorlib]System.Console::WriteLine(int64)
      ldc.r8 0.0
      ldnull
      ldfld float32 T1::f1
      leave.s IL_0034
    } catch [mscorlib]System.Object {
      leave.s IL_0034
    }
  IL_0034:
    ldloc.0
    ldc.i4.1
    add
    dup
    stloc.0
    ldc.i4.8
    blt IL_0000
    ret
  }
}
