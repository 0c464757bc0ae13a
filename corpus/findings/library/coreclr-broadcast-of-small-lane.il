// known bug: coreclr-broadcast-of-small-lane
// symptom: A 16-bit lane that is put in every 32-bit lane of another vector brings its neighbour with it.
// section: None
// wrong on: coreclr 10.0.12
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
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64>)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16)
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16)
    call !!0 [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Dot<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::CreateSequence<uint32>(!!0, !!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::WidenLower(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<uint32>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
