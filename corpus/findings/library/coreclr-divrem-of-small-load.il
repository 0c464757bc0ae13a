// known bug: coreclr-divrem-of-small-load
// symptom: `X86Base.DivRem` reads four bytes of a divisor that is an `int8` in memory.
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

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int8 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.m1
    stfld int8 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f2

  .method public hidebysig static void Main() {
    .entrypoint
    newobj instance void T1::.ctor()
    stsfld valuetype T1 Program::f2
    call int32 Program::M1()
    pop
    ret
  }

  .method public hidebysig static int32 M1() {
    ldc.i4.0
    ldc.i4.s -2
    ldsflda valuetype T1 Program::f2
    ldfld int8 T1::f1
    call valuetype [System.Private.CoreLib]System.ValueTuple`2<uint32, uint32> [System.Private.CoreLib]System.Runtime.Intrinsics.X86.X86Base::DivRem(uint32, uint32, uint32)
    ldfld !0 valuetype [System.Private.CoreLib]System.ValueTuple`2<uint32, uint32>::Item1
    ret
  }
}
