// known bug: coreclr-second-zero-store-dropped
// variant: It stores null.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32[][][])
    .try {
      ldc.i4.0
      ldc.i4.0
      div
      leave.s IL_0016
    } catch [mscorlib]System.Object {
      pop
      ldloca.s 0
      call int32[][][]& Program::M1(int32[][][]&)
      ldc.i4.0
      newarr int32[][]
      stind.ref
      leave.s IL_0016
    }
  IL_0016:
    ldnull
    stloc.0
    ldc.i8 1
    ldloc.0
    brfalse.s IL_002e
    pop
    ldc.i8 0
  IL_002e:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static int32[][][]& M1(int32[][][]&) {
    ldarg.0
    ret
  }
}
