// known bug: coreclr-pointer-into-box-dangles
// variant: The pointer is to the whole struct.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance float64& M1() {}
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType
    implements I1, I3 {
  .field public float64 f1

  .method public hidebysig virtual instance uint64 M2(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>&, float32, native int, float64, uint64, float64, int32, float32, float64, float32, float64) {
    .override method instance uint64 I3::M3(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>&, float32, native int, float64, uint64, float64, int32, float32, float64, float32, float64)
    ldc.i8 0
    ret
  }

  .method public hidebysig virtual instance float64& M1() {
    ldarg.0
    ret
  }
}

.class public interface abstract I3 {
  .method public hidebysig newslot abstract virtual instance uint64 M3(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector512`1<int32>&, float32, native int, float64, uint64, float64, int32, float32, float64, float32, float64) {}
}

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call float64& Program::M5()
    call void Program::M4()
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M4() noinlining {
    ret
  }

  .method public hidebysig static float64& M5() noinlining {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance float64& I1::M1()
    ret
  }
}
