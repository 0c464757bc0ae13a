// known bug: coreclr-half-logarithm-of-subnormal
// variant: The number is written through a pointer.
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Half)
    ldloca.s 0
    ldc.i4.1
    stind.i2
    ldloc.0
    call int32 valuetype [System.Private.CoreLib]System.Half::ILogB(valuetype [System.Private.CoreLib]System.Half)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
