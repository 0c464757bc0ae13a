// known bug: coreclr-trailing-zeros-of-wide-constant
// variant: It is part of the length of a new array.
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
    ldc.i4.m1
    ldc.i8 1
    call int32 [System.Private.CoreLib]System.Numerics.BitOperations::TrailingZeroCount(uint64)
    add
    ldc.i4.s 16
    shr.un
    newarr int32
    pop
    ret
  }
}
