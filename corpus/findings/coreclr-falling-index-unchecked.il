// known bug: coreclr-falling-index-unchecked
// symptom: An index that falls from 0 while it is not 0 loses its bounds check.
// section: III.4.8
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
    ldloc.2
    ldc.i4.0
    ldc.i4.1
    stelem.i4
  IL_000a:
    ldloc.0
    brtrue.s IL_001e
    ldloc.2
    ldloc.1
    ldelem.i4
    brfalse.s IL_0014
    br.s IL_0017
  IL_0014:
    ldc.i4.0
    br.s IL_0026
  IL_0017:
    ldloc.1
    ldc.i4.1
    sub
    stloc.1
    ldloc.1
    brtrue.s IL_000a
  IL_001e:
    ldloc.1
    newarr int32
    ldc.i4.0
    ldelem.i4
  IL_0026:
    pop
    ret
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.1
    newarr int32
    ret
  }
}
