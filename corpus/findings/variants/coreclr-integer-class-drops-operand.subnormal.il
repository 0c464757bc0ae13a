// known bug: coreclr-integer-class-drops-operand
// variant: It is `IsSubnormal` of a sequence.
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
    ldc.i4.0
    call int32 Program::M1()
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateSequence<int32>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::IsSubnormal<int32>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    pop
    ret
  }

  .method public hidebysig static int32 M1() noinlining nooptimization {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i4.0
    ret
  }
}
