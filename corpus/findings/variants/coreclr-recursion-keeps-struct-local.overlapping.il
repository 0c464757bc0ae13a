// known bug: coreclr-recursion-keeps-struct-local
// variant: The fields of the struct overlap.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public explicit sealed T1 extends [mscorlib]System.ValueType {
  .field [6] public int32 f1
  .field [0] public int64 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call object Program::M2(int32)
    pop
    ret
  }

  .method public hidebysig static void M1(valuetype T1) noinlining nooptimization {
    ret
  }

  .method public hidebysig static object M2(int32) {
    .locals init ([0] valuetype T1, [1] valuetype T1)
    ldarg.0
    conv.ovf.i1
    pop
    ldloc.1
    stloc.0
    ldloca.s 1
    ldc.i8 1
    stfld int64 T1::f2
    ldloca.s 0
    ldfld int64 T1::f2
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.1
    call void Program::M1(valuetype T1)
    ldarg.0
    ldc.i4.1
    add
    call object Program::M2(int32)
    ret
  }
}
