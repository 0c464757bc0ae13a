// known bug: coreclr-threading-drops-exception
// variant: The operand is the difference of two equal checked products.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int64)
    ldarg.0
    conv.i8
    ldc.i8 -1
    add
    stloc.0
    ldloc.0
    ldc.i8 0
    bgt.s IL_001f
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_001f:
    ldloc.0
    ldc.i8 -9223372036854775808
    ldloc.0
    mul.ovf
    ldc.i8 -9223372036854775808
    ldloc.0
    mul.ovf
    sub
    bgt.s IL_0047
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_0047:
    ret
  }
}
