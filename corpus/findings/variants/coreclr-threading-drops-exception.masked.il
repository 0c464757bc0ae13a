// known bug: coreclr-threading-drops-exception
// variant: A checked sum is masked with zero.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    conv.i
    call void Program::M1(native int)
    ret
  }

  .method public hidebysig static void M1(native int) noinlining {
    .locals init ([0] native int)
    ldarg.0
    ldc.i4.m1
    conv.i
    add
    stloc.0
    ldloc.0
    ldc.i4.0
    conv.i
    bgt IL_0013
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0013:
    ldloc.0
    ldloc.0
    dup
    add.ovf.un
    ldc.i4.0
    conv.i
    and
    bgt IL_002d
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_002d:
    ret
  }
}
