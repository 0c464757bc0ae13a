// known bug: coreclr-unsigned-countdown
// variant: The elements are vectors, and the read crashes.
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
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>[] f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>[],
        [1] int32, [2] int32)
    ldc.i4.2
    newarr valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>
    stsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>[] Program::f1
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>[] Program::f1
    stloc.0
    ldc.i4.1
    stloc.1
    br.s IL_0025
  IL_0015:
    ldloc.0
    ldloc.1
    ldelem valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>
    call void Program::M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>)
    ldloc.1
    ldc.i4.2
    sub
    stloc.1
  IL_0025:
    ldloc.1
    ldloc.2
    bgt.un.s IL_0015
    ret
  }

  .method public hidebysig static void M1(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector256`1<int32>) noinlining nooptimization {
    ret
  }
}
