// known bug: coreclr-initblk-inside-localloc
// variant: The earlier store is a copy of another static field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int32 f1
  .field public static int32 f2

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldsflda int32 Program::f2
    ldsfld int32 Program::f1
    stobj int32
    ldsflda int32 Program::f2
    ldc.i4.1
    ldloc.0
    ldc.i4.1
    add
    initblk
    ldsfld int32 Program::f2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
