// known bug: coreclr-integer-class-drops-operand
// variant: The operand is scaled by the result of a call.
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
    call int64 Program::M1()
    conv.u1
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<uint8>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint8>::op_Multiply(!0, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!0>)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::IsInteger<uint8>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0>)
    pop
    ret
  }

  .method public hidebysig static int64 M1() {
    ldc.i4 128
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i8 0
    ret
  }
}
