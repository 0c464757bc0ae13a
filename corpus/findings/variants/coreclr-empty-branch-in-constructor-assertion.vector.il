// known bug: coreclr-empty-branch-in-constructor-assertion
// variant: The float is converted, and fills a vector.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint32> f2
  .field public object f3

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    initobj T1
    ldarg.0
    ldc.r4 0.0
    dup
    ldc.r4 0.0
    beq.s IL_0015
  IL_0015:
    conv.u2
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512::Create<uint32>(!!0)
    stfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<uint32> T1::f2
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f4

  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() noinlining {
    newobj instance void T1::.ctor()
    stsfld valuetype T1 Program::f4
    ret
  }
}
