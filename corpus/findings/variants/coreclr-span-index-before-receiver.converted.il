// known bug: coreclr-span-index-before-receiver
// variant: The span comes from an array by its operator.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>,
        [1] int32, [2] int32)
    ldc.i4.1
    stloc.2
    ldc.i4.1
    newarr valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>
    call valuetype [System.Private.CoreLib]System.Span`1<!0> valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>::op_Implicit(!0[])
    stloc.0
    ldloca.s 0
    ldloca.s 2
    call valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>& Program::M1(valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>&, int32&)
    ldloc.2
    ldc.i4.1
    and
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>::get_Item(int32)
    pop
  IL_0020:
    ldloca.s 0
    ldloc.1
    call instance !0& valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>::get_Item(int32)
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.1
    stloc.1
    br.s IL_0020
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>& M1(valuetype [System.Private.CoreLib]System.Span`1<valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>>&, int32&) noinlining nooptimization {
    ldarg.1
    ldc.i4.0
    stind.i4
    ldarg.0
    ret
  }
}
