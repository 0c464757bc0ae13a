// known bug: coreclr-length-assumed-before-newarr
// variant: The length is first compared without its sign.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int32)
    ldloc.0
    ldarg.0
    bge.un.s IL_0010
    ldarg.0
    ldc.i4.0
    bge.s IL_000a
    br.s IL_0010
  IL_000a:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0010:
    ldarg.0
    newarr int32
    ldc.i4.0
    ldc.i4.0
    stelem.i4
    ret
  }
}
