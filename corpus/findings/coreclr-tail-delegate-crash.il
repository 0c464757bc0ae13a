// known bug: coreclr-tail-delegate-crash
// symptom: A `tail.` call of a delegate with a struct argument crashes.
// section: III.2.4
// wrong on: coreclr 10.0.12
// avoid: tail-delegates
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
  .field public object f2
  .field public object f3
}

.class public T2 extends [mscorlib]System.Object {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig instance int32 M1(int32, valuetype T1) {
    ldc.i4.0
    ret
  }
}

.class public sealed T3 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public hidebysig newslot virtual instance int32 Invoke(int32, valuetype T1) runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    call int32 Program::M2()
    pop
    ret
  }

  .method public hidebysig static int32 M2() {
    .locals init ([0] valuetype T1)
    newobj instance void T2::.ctor()
    ldftn instance int32 T2::M1(int32, valuetype T1)
    newobj instance void T3::.ctor(object, native int)
    ldc.i4.0
    ldloc.0
    tail.
    callvirt instance int32 T3::Invoke(int32, valuetype T1)
    ret
  }
}
