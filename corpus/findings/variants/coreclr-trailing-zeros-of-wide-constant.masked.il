// known bug: coreclr-trailing-zeros-of-wide-constant
// variant: The result is masked with zero, and compared.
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
    ldc.i4.m1
    add
    ldc.i4.0
    conv.i
    call int32 [System.Private.CoreLib]System.Numerics.BitOperations::TrailingZeroCount(native int)
    ldc.i4.0
    and
    ldc.i4.m1
    add
    bge.un.s IL_0015
    br IL_001b
  IL_0015:
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
  IL_001b:
    ret
  }
}
