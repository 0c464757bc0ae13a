// known bug: coreclr-osr-after-span-copy-crash
// symptom: On-stack replacement of a loop that follows a protected copy of an empty span crashes.
// section: None
// wrong on: coreclr 10.0.12
// mode: osr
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<native int[0...,0...,0...]>,
        [1] valuetype [System.Private.CoreLib]System.Span`1<native int[0...,0...,0...]>,
        [2] valuetype [System.Private.CoreLib]System.Span`1<int32>)
    .try {
      ldloca.s 0
      ldc.i4.0
      ldc.i4.0
      call instance valuetype [System.Private.CoreLib]System.Span`1<!0> valuetype [System.Private.CoreLib]System.Span`1<native int[0...,0...,0...]>::Slice(int32, int32)
      stloc.1
      ldloca.s 1
      ldloca.s 0
      ldc.i4.0
      ldc.i4.0
      call instance valuetype [System.Private.CoreLib]System.Span`1<!0> valuetype [System.Private.CoreLib]System.Span`1<native int[0...,0...,0...]>::Slice(int32, int32)
      call instance bool valuetype [System.Private.CoreLib]System.Span`1<native int[0...,0...,0...]>::TryCopyTo(valuetype [System.Private.CoreLib]System.Span`1<!0>)
      leave IL_0024
    } catch [mscorlib]System.Object {
      leave IL_0024
    }
  IL_0024:
    ldloca.s 2
    ldc.i4.0
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<int32>::get_Item(int32)
    pop
    br IL_0024
  }
}
