// known bug: coreclr-update-checks-null-late
// variant: The update is through a null pointer, without optimisation.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32&, [1] int32)
    ldloc.0
    dup
    ldind.i4
    ldloc.1
    ldc.i4 -1073741824
    add
    ldc.i4.4
    mul.ovf
    add
    stind.i4
    ret
  }
}
