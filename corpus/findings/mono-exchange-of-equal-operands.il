// known bug: mono-exchange-of-equal-operands
// symptom: `Interlocked.CompareExchange` stores the wrong value if its two operands are one variable.
// section: None
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] uint16, [1] int32[])
    ldc.i4.4
    newarr int32
    dup
    ldc.i4.3
    ldc.i4 8192
    stelem.i4
    stloc.1
    ldc.i4 8192
    stloc.0
    ldloc.1
    ldc.i4.3
    ldelema int32
    ldloc.0
    ldloc.0
    call int32 [mscorlib]System.Threading.Interlocked::CompareExchange(int32&, int32, int32)
    pop
    ldloc.1
    ldc.i4.3
    ldelem int32
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
