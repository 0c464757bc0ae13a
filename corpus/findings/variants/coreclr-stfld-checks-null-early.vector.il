// known bug: coreclr-stfld-checks-null-early
// variant: The value is a vector from `calli`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract T1 extends [mscorlib]System.Object {
  .field public valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> f1
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldnull
    ldloc.0
    ldc.i4.0
    ldftn valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>, int32)
    calli valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>, int32)
    stfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> T1::f1
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>, int32) {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16)
    ret
  }
}
