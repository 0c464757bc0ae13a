// known bug: coreclr-static-store-changes-stack
// variant: The static field is a vector that is read-only.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed beforefieldinit T1 extends [mscorlib]System.Object {
  .field public static initonly valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32> f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    ldc.i4.1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::CreateSequence<int32>(!!0, !!0)
    stsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32> T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>)
    ldloc.1
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32> T1::f1
    stloc.1
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
