// known bug: coreclr-compress-store-misses-local
// variant: It overwrites what its caller has saved.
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
  .method public hidebysig static int32 M1() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<native uint>)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<native uint> Program::f1
    stloc.0
    newobj instance void T2::.ctor()
    callvirt instance void I3::M3()
    ldloc.0
    tail.
    call int32 T2::M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<native uint>)
    ret
  }
}

.class public T2 extends [mscorlib]System.Object
    implements I3 {
  .method public hidebysig static int32 M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<native uint>) {
    ldc.i4.0
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance void M3() {
    .locals ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>)
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16)
    stloc.0
    ldloca.s 0
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> Program::f2
    ldc.i4.m1
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Divide<int16>(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0>, !!0)
    ldsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> Program::f2
    call void [System.Private.CoreLib]System.Runtime.Intrinsics.X86.Avx512Vbmi2/VL::CompressStore(int16*, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16>)
    ret
  }
}

.class public interface abstract I3 {
  .method public hidebysig newslot abstract virtual instance void M3() {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<native uint> f1
  .field public static valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> f2

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    ldc.i4.1
    ldc.i4.1
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create(int16, int16, int16, int16, int16, int16, int16, int16)
    stsfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<int16> Program::f2
    call int32 T1::M1()
    pop
    ret
  }
}
