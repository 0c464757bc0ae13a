// known bug: coreclr-guarded-call-checks-null-early
// symptom: With a profile, a call through an interface checks for null before its arguments are computed.
// section: I.12.6.4
// wrong on: coreclr 7.0.0
// fixed in: 8.0.0
// mode: pgo
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig static int64 M1() noinlining {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    ldc.i8 0
    ret
  }
}

.class public interface abstract I2 {
  .method public hidebysig newslot abstract virtual instance void M2(native int) {}
}

.class public T3 extends [mscorlib]System.Object
    implements I2 {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance void M2(native int) {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M3(int64) {
    ldarg.0
    brtrue.s IL_000a
    newobj instance void T3::.ctor()
    br.s IL_000b
  IL_000a:
    ldnull
  IL_000b:
    call int64 I1::M1()
    conv.u
    callvirt instance void I2::M2(native int)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.4
    stloc.0
  IL_0002:
    ldc.i8 0
    call void Program::M3(int64)
    ldloc.0
    ldc.i4.1
    sub
    dup
    stloc.0
    brtrue.s IL_0002
    ldc.i8 1
    call void Program::M3(int64)
    ret
  }
}
