// known bug: coreclr-lane-index-before-vector
// variant: A lane of 16 bits is read from a vector that is made of scalars.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    ldc.i4.0
    ldloca.s 0
    call int32 Program::M1(native int&)
    conv.i2
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16, int16, int16, int16, int16, int16, int16, int16)
    ldloc.0
    conv.i4
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::GetElement<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static int32 M1(native int&) {
    ldarg.0
    ldc.i8 1
    conv.i
    stind.i
    ldc.i4 -223
    ret
  }
}
