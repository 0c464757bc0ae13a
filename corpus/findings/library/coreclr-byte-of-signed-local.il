// known bug: coreclr-byte-of-signed-local
// symptom: After a store to one byte of an `int16` local, it is loaded without sign extension.
// section: None
// wrong on: coreclr 8.0.0 10.0.12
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
    .locals init ([0] int16)
    ldloca.s 0
    call !!1& [System.Private.CoreLib]System.Runtime.CompilerServices.Unsafe::As<int16, int8>(!!0&)
    ldc.i4.1
    call !!0& [System.Private.CoreLib]System.Runtime.CompilerServices.Unsafe::Add<int8>(!!0&, int32)
    ldc.i4.m1
    stind.i1
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
