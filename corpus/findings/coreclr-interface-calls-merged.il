// known bug: coreclr-interface-calls-merged
// symptom: Calls of one method through two instances of a generic interface are merged.
// section: III.4.2
// wrong on: coreclr 8.0.0 10.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object
    implements class I2`1<class T1>, class I2`1<object> {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public hidebysig virtual instance void M1() {
    ret
  }

  .method public hidebysig virtual instance void M2() {
    .override method instance void class I2`1<object>::M1()
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public interface abstract I2`1<T> {
  .method public hidebysig newslot abstract virtual instance void M1() {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static class T1 f1

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    newobj instance void T1::.ctor()
    stsfld class T1 Program::f1
    ldc.i4.0
    ldloc.0
    beq.s IL_001a
    ldsfld class T1 Program::f1
    callvirt instance void class I2`1<class T1>::M1()
    br.s IL_0024
  IL_001a:
    ldsfld class T1 Program::f1
    callvirt instance void class I2`1<object>::M1()
  IL_0024:
    ret
  }
}
