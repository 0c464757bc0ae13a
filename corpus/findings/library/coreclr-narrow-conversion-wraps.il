// known bug: coreclr-narrow-conversion-wraps
// symptom: `ConvertToInteger` to 8 or 16 bits wraps, where it should saturate.
// section: None
// wrong on: coreclr 10.0.12
// rarer without: narrow-saturation
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.r8 -1.0
    call !!0 [mscorlib]System.Double::ConvertToInteger<uint16>(float64)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
