// known bug: coreclr-wrapped-index-unchecked
// variant: The argument itself is decremented.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    newarr [mscorlib]System.Int32
    ldc.i4 -2147483648
    call void Program::M1(int32[], int32)
    ret
  }

  .method public hidebysig static void M1(int32[], int32) noinlining {
    ldarg.1
    ldarg.0
    ldlen
    conv.i4
    bge.s IL_0019
    ldarg.1
    ldc.i4.1
    sub
    starg.s 1
    ldarg.1
    ldc.i4.0
    bgt.s IL_0011
    br.s IL_0019
  IL_0011:
    ldarg.0
    ldarg.1
    ldelem.i4
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0019:
    ret
  }
}
