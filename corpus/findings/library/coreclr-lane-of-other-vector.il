// known bug: coreclr-lane-of-other-vector
// symptom: After an unused `WithElement` with a variable index, a second one with that index sets lane 0.
// section: None
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed Program extends [mscorlib]System.Object {
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>[] f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldc.i4.1
    newarr valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    stsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>[] Program::f1
    ldc.i8 1
    call void Program::M1(int64)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>[] Program::f1
    ldc.i4.0
    ldelem valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    stloc.0
    ldloca.s 0
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    ldc.r8 0.0
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(float64, float64)
    ldarg.0
    conv.i4
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
    pop
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>[] Program::f1
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>::get_One()
    ldarg.0
    conv.i4
    ldc.r8 0.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<float64>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
    stelem valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    ret
  }
}
