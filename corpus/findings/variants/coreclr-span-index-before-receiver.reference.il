// known bug: coreclr-span-index-before-receiver
// variant: The index is a checked conversion of a float, and the elements are references.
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
    call valuetype [System.Private.CoreLib]System.Span`1<object>& Program::M1()
    ldc.r8 32768.0
    conv.ovf.i2
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<object>::get_Item(int32)
    pop
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Span`1<object>& M1() noinlining nooptimization {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<object>&)
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.0
    ret
  }
}
