// known bug: coreclr-stelem-i-zero-extends
// variant: The int32 is narrowed from an int64, whose upper half is stored too.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static native int[][] f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 2305843009213693952
    call void Program::M1(int64)
    ldsfld native int[][] Program::f1
    ldc.i4.0
    ldelem native int[]
    ldc.i4.0
    ldelem native int
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    ldc.i4.1
    newarr native int[]
    dup
    ldc.i4.0
    ldc.i4.1
    newarr native int
    dup
    ldc.i4.0
    ldarg.0
    conv.u4
    stelem.i
    stelem.ref
    stsfld native int[][] Program::f1
    ret
  }
}
