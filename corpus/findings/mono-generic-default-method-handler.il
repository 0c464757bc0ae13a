// known bug: mono-generic-default-method-handler
// symptom: An exception in a default method of a generic interface fails an assertion.
// section: II.12
// wrong on: mono 6.8.0.105
// avoid: default-methods
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public T1 extends [mscorlib]System.Object
    implements class I2`1<object> {
  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public interface abstract I2`1<T> {
  .method public hidebysig instance void M1() {
    .try {
      ldc.i8 0
      ldc.i8 0
      div.un
      leave IL_001a
    } catch [mscorlib]System.Object {
      leave.s IL_001a
    }
  IL_001a:
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    newobj instance void T1::.ctor()
    callvirt instance void class I2`1<object>::M1()
    ret
  }
}
