// known bug: mono-ldvirtftn-of-box
// symptom: `calli` of what `ldvirtftn` gives for a boxed struct passes the box as `this`.
// section: III.4.18
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance float32 M1(int64, native int, int32, valuetype [mscorlib]System.Nullable`1<valuetype T2>) {}
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field public float64 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.r8 1.0
    stfld float64 T2::f1
    ret
  }

  .method public hidebysig virtual instance float32 M1(int64, native int, int32, valuetype [mscorlib]System.Nullable`1<valuetype T2>) {
    ldarg.0
    ldfld float64 T2::f1
    conv.r4
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] native int, [1] valuetype [mscorlib]System.Nullable`1<valuetype T2>)
    newobj instance void T2::.ctor()
    box T2
    dup
    ldvirtftn instance float32 I1::M1(int64, native int, int32, valuetype [mscorlib]System.Nullable`1<valuetype T2>)
    stloc.0
    ldc.i8 0
    ldc.i4.0
    conv.i
    ldc.i4.0
    ldloc.1
    ldloc.0
    calli instance float32(uint64, native int, int32, valuetype [mscorlib]System.Nullable`1<valuetype T2>)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
