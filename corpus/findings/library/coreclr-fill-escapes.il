// known bug: coreclr-fill-escapes
// symptom: An object that `Span.Fill` stores in the heap is allocated on the stack.
// section: None
// wrong on: coreclr 10.0.0
// fixed in: 10.0.12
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
  .field public static uint32[][] f1

  .method public hidebysig static void M1() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<uint32[]>,
        [1] valuetype [System.Private.CoreLib]System.Span`1<uint32[]>)
    ldc.i4.1
    newarr uint32[]
    stsfld uint32[][] Program::f1
    ldsfld uint32[][] Program::f1
    call valuetype [System.Private.CoreLib]System.Span`1<!0> valuetype [System.Private.CoreLib]System.Span`1<uint32[]>::op_Implicit(!0[])
    stloc.0
    ldloca.s 0
    ldc.i4.0
    ldc.i4.1
    call instance valuetype [System.Private.CoreLib]System.Span`1<!0> valuetype [System.Private.CoreLib]System.Span`1<uint32[]>::Slice(int32, int32)
    stloc.1
    ldloca.s 1
    ldc.i4.0
    newarr uint32
    call instance void valuetype [System.Private.CoreLib]System.Span`1<uint32[]>::Fill(!0)
    call void Program::M2()
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M2() {
    ldsfld uint32[][] Program::f1
    ldc.i4.0
    ldsfld uint32[][] Program::f1
    ldc.i4.0
    ldelem.ref
    stelem uint32[]
    ret
  }
}
