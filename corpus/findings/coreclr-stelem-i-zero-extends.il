// known bug: coreclr-stelem-i-zero-extends
// symptom: `stelem.i` zero-extends an int32.
// section: III.4.27, open
// wrong on: mono:interp 6.8.0.105
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: widening-elements
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native int[] f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.m1
    call void Program::M1(int32)
    ldsfld native int[] Program::f1
    ldc.i4.0
    ldelem native int
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldc.i4.1
    newarr native int
    dup
    ldc.i4.0
    ldarg.0
    stelem.i
    stsfld native int[] Program::f1
    ret
  }
}
