// known bug: coreclr-static-store-changes-stack
// variant: The struct is a vector, and an argument of an inlined method.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static initonly valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>)
    ldc.i8 0
    ldc.i8 1
    ldc.i8 0
    ldc.i8 0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256::Create(int64, int64, int64, int64)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>)
    stloc.0
    ldloca.s 0
    ldc.i4.1
    add
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64>) {
    ldarg.0
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int64> T1::f1
    starg.s 0
    ret
  }
}
