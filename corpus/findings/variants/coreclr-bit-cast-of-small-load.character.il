// known bug: coreclr-bit-cast-of-small-load
// variant: The load is of a character of a string.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call float32 Program::M1(int32)
    conv.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static float32 M1(int32) noinlining {
    ldstr "seven!!"
    ldarg.0
    call instance char [mscorlib]System.String::get_Chars(int32)
    call float32 [mscorlib]System.BitConverter::Int32BitsToSingle(int32)
    ret
  }
}
