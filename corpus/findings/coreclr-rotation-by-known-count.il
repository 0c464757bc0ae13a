// known bug: coreclr-rotation-by-known-count
// symptom: Two shifts that make a rotation once the count of one is known fail a `noway_assert`.
// section: III.3.58
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    conv.i
    call int64 Program::M1(native int)
    pop
    ret
  }

  .method public hidebysig static int64 M1(native int) noinlining {
    .locals init ([0] int32)
    ldc.i4.1
    ldloc.0
    add
    stloc.0
    ldarg.0
    conv.i8
    ldloc.0
    shl
    ldarga 0
    ldind.i
    conv.i8
    ldc.i4.s 63
    shr.un
    or
    ret
  }
}
