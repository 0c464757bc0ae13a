// known bug: coreclr-initblk-inside-localloc
// variant: A field of a static struct keeps its old value after a `cpblk` into half of it.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f2
  .field public static valuetype T1 f3

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int64&, [1] native int)
    ldc.i4.4
    conv.i
    stloc.1
    ldsflda valuetype T1 Program::f3
    ldflda int64 T1::f1
    stloc.0
    ldloc.0
    ldc.i8 4
    stind.i8
    ldloc.0
    ldc.i4.4
    add
    ldloc.0
    ldloc.1
    cpblk
    ldsfld int64 Program::f2
    ldloc.0
    ldind.i8
    conv.u
    ldloc.1
    xor
    conv.i8
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
