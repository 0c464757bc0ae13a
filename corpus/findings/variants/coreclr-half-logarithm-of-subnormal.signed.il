// known bug: coreclr-half-logarithm-of-subnormal
// variant: The number is made from signed bits.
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
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Half [mscorlib]System.BitConverter::Int16BitsToHalf(int16)
    call int32 valuetype [System.Private.CoreLib]System.Half::ILogB(valuetype [System.Private.CoreLib]System.Half)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
