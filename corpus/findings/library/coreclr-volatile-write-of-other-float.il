// known bug: coreclr-volatile-write-of-other-float
// symptom: `Volatile.Write` to a float32 stores all eight bytes of a float64.
// section: III.1.6
// wrong on: coreclr 8.0.0 10.0.12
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
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static float32 f2
  .field public static float32 f3
  .field public static valuetype T1 f4

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r4 1.0
    stsfld float32 Program::f3
    ldsflda float32 Program::f2
    ldsflda valuetype T1 Program::f4
    ldfld int32 T1::f1
    conv.r8
    call void [System.Private.CoreLib]System.Threading.Volatile::Write(float32&, float32)
    ldsfld float32 Program::f3
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
