// known bug: coreclr-divrem-taken-not-to-throw
// variant: A later check for null throws instead.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public class T1 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<uint32, uint32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(uint32, uint32, uint32)
    pop
    ldnull
    ldflda class T1 T1::f1
    pop
    ret
  }
}
