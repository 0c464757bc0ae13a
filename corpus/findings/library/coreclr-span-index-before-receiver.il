// known bug: coreclr-span-index-before-receiver
// symptom: The index of a span is computed before the call that gives the span.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// avoid: computed-spans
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<int32>, [1] int32)
    ldc.i4.2
    newarr int32
    dup
    ldc.i4.0
    ldc.i4.1
    stelem.i4
    newobj instance void valuetype [System.Private.CoreLib]System.Span`1<int32>::.ctor(!0[])
    stloc.0
    ldloca.s 0
    ldloca.s 1
    call valuetype [System.Private.CoreLib]System.Span`1<int32>& Program::M1(valuetype [System.Private.CoreLib]System.Span`1<int32>&, int32&)
    ldloc.1
    ldc.i4.1
    and
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<int32>::get_Item(int32)
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Span`1<int32>& M1(valuetype [System.Private.CoreLib]System.Span`1<int32>&, int32&) noinlining nooptimization {
    ldarg.1
    ldc.i4.1
    stind.i4
    ldarg.0
    ret
  }
}
