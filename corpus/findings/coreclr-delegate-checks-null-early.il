// known bug: coreclr-delegate-checks-null-early
// symptom: A call of a delegate that is null or allocated on the stack checks for null before its arguments are computed.
// section: I.12.6.4
// wrong on: coreclr 10.0.12
// rarer without: late-null-checks
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sealed T1 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor() runtime {}

  .method public hidebysig newslot virtual instance int32 Invoke(int32, int32, int32) runtime {}
}

.class public sealed T2 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance int32 Invoke(int32, int32, int32) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int64)
    ldc.i8 1
    stloc.0
    ldloc.0
    brtrue.s IL_001c
    ldnull
    dup
    ldvirtftn instance int32 T1::Invoke(int32, int32, int32)
    newobj instance void T2::.ctor(object, native int)
    br.s IL_001d
  IL_001c:
    ldnull
  IL_001d:
    ldc.i4.0
    ldc.i4.0
    ldc.i8 0
    call native int Program::M2(int64)
    conv.i4
    callvirt instance int32 T2::Invoke(int32, int32, int32)
    pop
    ret
  }

  .method public hidebysig static native int M1(int64) {
    ldc.i4.0
    conv.i
    ret
  }

  .method public hidebysig static native int M2(int64) {
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    jmp native int Program::M1(int64)
  }
}
