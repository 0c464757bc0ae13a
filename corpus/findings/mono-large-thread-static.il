// known bug: mono-large-thread-static
// symptom: A thread static of a struct of 4,200 bytes fails an assertion when its class is loaded.
// section: II.21.2.4
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .size 4200
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f1
  .custom instance void [mscorlib]System.ThreadStaticAttribute::.ctor() = (01 00 00 00)

  .method public hidebysig static void Main() {
    .entrypoint
    ret
  }
}
