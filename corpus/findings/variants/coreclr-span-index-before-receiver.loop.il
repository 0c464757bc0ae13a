// known bug: coreclr-span-index-before-receiver
// variant: The wrong check lets a later one in a loop be dropped.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<int32>, [1] int32,
        [2] int32)
    ldc.i4.1
    newarr int32
    newobj instance void valuetype [System.Private.CoreLib]System.Span`1<int32>::.ctor(!0[])
    stloc.0
    ldloca.s 0
    ldloca.s 2
    call valuetype [System.Private.CoreLib]System.Span`1<int32>& Program::M1(valuetype [System.Private.CoreLib]System.Span`1<int32>&, int32&)
    ldc.i4.1
    ldloc.2
    add
    ldc.i4.m1
    add
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<int32>::get_Item(int32)
    pop
  IL_0020:
    ldloca.s 0
    ldloc.1
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<int32>::get_Item(int32)
    ldobj int32
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i4.1
    stloc.1
    br.s IL_0020
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Span`1<int32>& M1(valuetype [System.Private.CoreLib]System.Span`1<int32>&, int32&) noinlining nooptimization {
    ldarg.1
    ldc.i4.1
    stind.i4
    ldarg.0
    ret
  }
}
