// known bug: coreclr-osr-forgets-argument-alias
// variant: The method also has vectors.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(int64) {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>,
        [1] int32,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>,
        [3] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>,
        [4] int64&)
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint8> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64::Create(uint8, uint8, uint8, uint8, uint8, uint8, uint8, uint8)
    pop
    ldarga.s 0
    stloc.s 4
  IL_0012:
    ldc.i4.1
    brfalse.s IL_0012
    ldloc.s 4
    ldc.i8 0
    stind.i8
    ldc.i8 0
    ldloc.0
    call int64 Program::M2(int64, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>)
    ldarg.0
    add
    ldloc.1
    conv.i8
    add
    ldloc.3
    call int64 Program::M2(int64, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>)
    pop
    ldloc.2
    ldloc.1
    conv.u2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>::op_Multiply(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<!0>, !0)
    pop
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 1
    call void T1::M1(int64)
    ret
  }

  .method public hidebysig static int64 M2(int64, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint16>) noinlining nooptimization {
    ldarg.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
    ret
  }
}
