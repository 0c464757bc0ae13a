// known bug: coreclr-bounds-check-of-other-array
// symptom: A loop over one array loses the range check of another.
// section: III.4.8
// wrong on: coreclr 2.1.30
// fixed in: 6.0.36
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static object[] f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.4
    newarr object
    stsfld object[] Program::f1
    .try {
    IL_000b:
      ldloc.0
      ldsfld object[] Program::f1
      ldlen
      conv.i4
      bge.s IL_002c
      ldc.i4.2
      newarr object
      dup
      ldc.i4.0
      ldnull
      stelem object
      ldloc.0
      ldelem.ref
      pop
      ldloc.0
      ldc.i4.1
      add
      stloc.0
      br.s IL_000b
    IL_002c:
      leave.s IL_0036
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_0036
    }
  IL_0036:
    ret
  }
}
