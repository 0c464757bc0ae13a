// known bug: mono-interp-stobj-of-reference
// symptom: A reference that is copied to a local, and then stored by `stobj`, is lost from the local.
// section: III.4.29
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object {
  .field public class T1 f1

  .method public hidebysig instance int64 M1() {
    ldc.i8 0
    ret
  }

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig newslot virtual instance int64 M1<U>() noinlining {
    ldc.i8 0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] class T1, [1] object)
    newobj instance void T1::.ctor()
    ldflda class T1 T1::f1
    newobj instance void T1::.ctor()
    stloc.1
    ldloc.1
    castclass T1
    dup
    stloc.0
    stobj T1
    .try {
      ldloc.0
      callvirt instance int64 T1::M1()
      leave.s IL_002d
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_002d
    }
  IL_002d:
    ret
  }
}
