// known bug: mono-checked-product-clobbers
// symptom: `mul.ovf.un` overwrites an operand that is used again.
// section: III.3.49
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] uint16)
    ldc.i4.1
    stloc.0
    ldc.i4.0
    ldloc.0
    mul.ovf.un
    ldloc.0
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
