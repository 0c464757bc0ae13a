// known bug: coreclr-logarithm-of-negative
// variant: It comes before an exception that is due earlier.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<uint32>)
    ldloca.s 0
    ldc.i4.0
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<uint32>::get_Item(int32)
    dup
    ldind.u4
    ldc.i8 -1
    call int64 [mscorlib]System.Int64::Log2(int64)
    pop
    stobj uint32
    ret
  }
}
