// known bug: coreclr-address-mode-drops-overflow
// variant: The product is added to a lane.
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
    ldc.i8 -1
    call void Program::M1(int64)
    ret
  }

  .method public hidebysig static void M1(int64) noinlining {
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>::get_Indices()
    ldc.i4.0
    call uint64 [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Sse41/X64::Extract(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>, uint8)
    ldarg.0
    ldc.i8 2
    mul.ovf.un
    ldc.i4.1
    shl
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
