// known bug: coreclr-negated-index-unchecked
// symptom: An index that is a counter times -1 loses its bounds check.
// section: III.4.27
// wrong on: coreclr 10.0.12
// corpus: throws System.IndexOutOfRangeException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32, [1] int32, [2] int32[])
    call int32[] Program::M1()
    stloc.2
  IL_0006:
    ldloc.2
    ldloc.0
    ldelem.i4
    pop
    ldloc.2
    ldloc.0
    ldc.i4.m1
    mul.ovf
    ldc.i4.0
    stelem.i4
    ldloc.1
    brtrue.s IL_0015
    br.s IL_001b
  IL_0015:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_001b:
    ldloc.0
    ldc.i4.2
    add
    stloc.0
    br.s IL_0006
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.8
    newarr int32
    ret
  }
}
