// known bug: coreclr-integer-class-drops-operand
// variant: The operand is an unboxed null, in debuggable code.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor(bool, bool) = (01 00 01 01 00 00)
}
.module generated.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldnull
    unbox.any valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::IsSubnormal<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<!!0>)
    pop
    ret
  }
}
