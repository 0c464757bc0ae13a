// known bug: coreclr-wrapped-index-unchecked
// variant: The array is new.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Q36(int32) {
    .maxstack 26
    .locals init ([0] int32[])
    ldc.i4.8
    newarr int32
    stloc.0
    ldarg.0
    ldloc.0
    ldlen
    conv.i4
    bge.s IL_001c
    ldarg.0
    ldc.i4.2
    sub
    ldc.i4.1
    bgt.s IL_0015
    br.s IL_001c
  IL_0015:
    ldloc.0
    ldarg.0
    ldc.i4.2
    sub
    ldc.i4.s -2
    stelem.i4
  IL_001c:
    ret
  }
}

.class public abstract sealed Observe extends [mscorlib]System.Object {
  .method public hidebysig static void CallQ36() noinlining nooptimization {
    ldc.i4 -2147483647
    call void Program::Q36(int32)
    ret
  }
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 13
    call void Observe::CallQ36()
    ret
  }
}
