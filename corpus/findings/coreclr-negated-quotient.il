// known bug: coreclr-negated-quotient
// symptom: The negation of a quotient by the least `native int` has the wrong sign.
// section: III.3.50
// wrong on: coreclr 6.0.36 8.0.0 10.0.12
// corpus: no-32-bit
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    ldc.i8 -9223372036854775808
    conv.i
    ldloc.0
    ldc.i4.2
    add
    conv.i
    ldc.i4.m1
    conv.i
    add
    div.un
    ldc.i8 -9223372036854775808
    conv.i
    div
    neg
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
