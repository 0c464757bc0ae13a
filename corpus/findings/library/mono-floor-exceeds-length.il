// known bug: mono-floor-exceeds-length
// symptom: `Math.Floor` among many float arguments fails an assertion on the length of an instruction.
// section: None
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public float64 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 10
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    ldc.r8 0.0
    call int64 Program::M1(float64, float64, float64, float64, float64, float64, float64, float64, float64, float64)
    pop
    ret
  }

  .method public hidebysig static int64 M1(float64, float64, float64, float64, float64, float64, float64, float64, float64, float64) {
    .maxstack 10
    .locals init ([0] valuetype [mscorlib]System.Numerics.Vector`1<float64>,
        [1] valuetype [mscorlib]System.Numerics.Vector`1<float64>,
        [2] valuetype [mscorlib]System.Numerics.Vector`1<float64>)
    ldloca.s 0
    ldc.i4.0
    call instance !0 valuetype [mscorlib]System.Numerics.Vector`1<float64>::get_Item(int32)
    ldarg.s 7
    ldarg.2
    ldloca.s 1
    ldc.i4.0
    call instance !0 valuetype [mscorlib]System.Numerics.Vector`1<float64>::get_Item(int32)
    ldnull
    ldfld float64 T1::f1
    ldloca.s 2
    ldc.i4.0
    call instance !0 valuetype [mscorlib]System.Numerics.Vector`1<float64>::get_Item(int32)
    ldarg.s 5
    ldarg.s 9
    ldc.r8 0.0
    call float64 [mscorlib]System.Math::Floor(float64)
    ldc.r8 0.0
    call int64 Program::M1(float64, float64, float64, float64, float64, float64, float64, float64, float64, float64)
    ret
  }
}
