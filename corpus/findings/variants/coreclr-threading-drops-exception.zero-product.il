// known bug: coreclr-threading-drops-exception
// variant: The operand that throws is multiplied by zero.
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
    ldc.i4.m1
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    .locals init ([0] int32)
    ldnull
    ldnull
    ldc.i4.0
    call bool [System.Private.CoreLib]System.String::Equals(string, string, valuetype [System.Private.CoreLib]System.StringComparison)
    stloc.0
    ldc.i4.0
    ldloc.0
    ble.s IL_001b
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_001b:
    ldc.i4.0
    ldloc.0
    ldarg.0
    ldc.i4 -2147483648
    mul.ovf
    ldc.i4.0
    mul
    add
    ble.s IL_0037
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_0037:
    ret
  }
}
