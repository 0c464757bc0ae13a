// known bug: coreclr-volatile-write-of-other-float
// variant: The store overwrites a reference beside the local.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] object, [1] float32, [2] float64)
    ldc.r8 1.0
    stloc.2
    ldloca.s 1
    ldloc.2
    call void [System.Private.CoreLib]System.Threading.Volatile::Write(float32&, float32)
    ldloc.0
    unbox.any int32
    pop
    ret
  }
}
