// known bug: coreclr-wrapped-index-unchecked
// symptom: An index that is a variable less a constant loses its bounds check, though the difference wraps round.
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
    ldc.i4 -2147483647
    call void Program::M2(int32)
    ret
  }

  .method public hidebysig static int32[] M1() noinlining {
    ldc.i4.0
    newarr int32
    ret
  }

  .method public hidebysig static void M2(int32) noinlining {
    .locals init ([0] int32[])
    call int32[] Program::M1()
    stloc.0
    ldarg.0
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_001e
    ldarg.0
    ldc.i4.s -4
    add
    ldc.i4.0
    blt.s IL_001e
    ldloc.0
    ldarg.0
    ldc.i4.s -4
    add
    ldelem.i4
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_001e:
    ret
  }
}
