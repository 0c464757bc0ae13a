// known bug: coreclr-threading-drops-exception
// variant: The checked product is masked to zero, and added to the operand.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 0
    call void Program::M2(int64)
    ret
  }

  .method public static void M1() noinlining {
    ret
  }

  .method public hidebysig static void M2(int64) noinlining {
    .locals init ([0] int32)
    ldloc.0
    ldarg.0
    conv.i4
    bge.un.s IL_000a
    call void Program::M1()
  IL_000a:
    ldloc.0
    ldarg.0
    conv.i4
    ldloc.0
    ldc.i4.m1
    add
    ldc.i4.m1
    mul.ovf.un
    ldc.i4.0
    and
    add
    bge.un IL_0020
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0020:
    ret
  }
}
