// known bug: coreclr-lane-index-before-vector
// variant: The result goes to `Dot`.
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
    .locals init ([0] int32)
    ldc.i4.1
    stloc.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldloca.s 0
    call int32 Program::M1(int32&)
    conv.i2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16, int16, int16, int16, int16, int16, int16, int16)
    ldloc.0
    ldc.i4.1
    and
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WithElement<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, int32, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>::get_Indices()
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Dot<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static int32 M1(int32&) noinlining nooptimization {
    ldarg.0
    ldc.i4.0
    stind.i4
    ldc.i4.0
    ret
  }
}
