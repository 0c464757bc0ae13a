// known bug: coreclr-recursion-keeps-struct-local
// symptom: A recursive call that becomes a loop does not zero a struct local again.
// section: II.25.4.4
// wrong on: mono:interp 6.8.0.105
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint32 f1
  .field public uint32 f2
  .field public uint32 f3
  .field public uint32 f4
  .field public uint32 f5
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    call void Program::M2(int32)
    ret
  }

  .method public hidebysig static void M1(valuetype T1) noinlining nooptimization {
    ldarga.s 0
    ldfld uint32 T1::f2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static void M2(int32) {
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldflda uint32 T1::f2
    dup
    ldind.u4
    ldc.i4.1
    add
    stind.i4
    ldloc.0
    call void Program::M1(valuetype T1)
    ldarg.0
    ldc.i4.3
    and
    brfalse.s IL_0020
    ldarg.0
    ldc.i4.1
    add
    call void Program::M2(int32)
    ret
  IL_0020:
    ret
  }
}
