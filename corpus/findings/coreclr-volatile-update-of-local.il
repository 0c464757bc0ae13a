// known bug: coreclr-volatile-update-of-local
// symptom: A `volatile.` load and store through one address of a local throw `NullReferenceException`.
// section: III.2.6
// wrong on: coreclr 7.0.0
// fixed in: 8.0.0
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .field public static int64[] f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.0
    newarr int64
    stsfld int64[] Program::f1
    ldloca.s 0
    dup
    volatile.
    ldind.i4
    ldsfld int64[] Program::f1
    ldlen
    conv.u1
    add
    volatile.
    stind.i4
    ret
  }
}
