// known bug: coreclr-copy-within-static-ignored
// symptom: A `cpblk` of one byte within a static field is not seen by a later load of the field.
// section: III.3.30
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f1
  .field public static int64 f2

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 1
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) {
    .locals init ([0] int32)
    ldsflda int64 Program::f2
    ldarg.0
    stind.i8
    ldsflda int64 Program::f2
    ldsflda int64 Program::f2
    ldc.i4.1
    add
    ldloc.0
    ldc.i4.1
    add
    cpblk
    ldsfld int64 Program::f2
    ldarg.0
    sub
    starg.s 0
    ldsfld int64 Program::f1
    ldarg.0
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
