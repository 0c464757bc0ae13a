// known bug: coreclr-complement-plus-one
// variant: The sum goes to `IndexOf`.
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.r4 -1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create(float32)
    stsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> Program::f1
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32> Program::f1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    ldc.r4 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<float32>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<float32>::op_Addition(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    ldc.r4 1.0
    call int32 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IndexOf<float32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>, !!0)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
