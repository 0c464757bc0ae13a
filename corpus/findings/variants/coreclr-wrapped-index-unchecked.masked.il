// known bug: coreclr-wrapped-index-unchecked
// variant: The index comes from a masked argument.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(int32) noinlining {
    .locals ([0] uint32[], [1] int32)
    ldsfld uint32[] Program::f1
    stloc.0
    ldarg.0
    ldc.i4.1
    and
    ldc.i4 -2147483648
    add
    stloc.1
    ldloc.1
    ldloc.0
    ldlen
    conv.i4
    bgt.s IL_0026
    ldloc.1
    ldc.i4.2
    sub
    ldc.i4.0
    ble.s IL_0026
    ldloc.0
    ldloc.1
    ldc.i4.2
    sub
    ldelem.u4
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_0026:
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint32[] f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    newarr uint32
    stsfld uint32[] Program::f1
    ldc.i4.0
    call void T1::M1(int32)
    ret
  }
}
