// known bug: coreclr-lane-lost-on-repeat
// symptom: `WithElement` of a constant vector with a variable index sets lane 0. It may have the cause of `coreclr-lane-of-other-vector`.
// section: None
// wrong on: coreclr 10.0.12
// mode: opt-repeat
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract Program extends [mscorlib]System.Object {
  .field public static int64 f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    call void Program::M2(int32)
    ret
  }

  .method public hidebysig static int64 M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16>) noinlining nooptimization {
    ldarga.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
    ret
  }

  .method public hidebysig static void M2(int32) {
    .maxstack 16
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int16, int16, int16, int16, int16, int16, int16, int16, int16, int16, int16, int16, int16, int16, int16, int16)
    ldarg.0
    ldc.i4.1
    and
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::WithElement<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>, int32, !!0)
    call int64 Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int16>)
    stsfld int64 Program::f1
    ret
  }
}
