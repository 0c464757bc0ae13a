// known bug: coreclr-initblk-of-signed-local
// variant: The local is a `uint8`, beside a vector that is boxed.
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
    .locals init ([0] uint8, [1] object,
        [2] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>)
    ldloca.s 0
    ldc.i4.1
    ldc.i4.1
    initblk
    ldloc.2
    box valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>
    stloc.1
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
