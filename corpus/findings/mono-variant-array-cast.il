// known bug: mono-variant-array-cast
// symptom: `isinst` to an array of a variant interface fails.
// section: I.8.7.1
// wrong on: mono 6.8.0.105
// avoid: array-covariance
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract I1`1<- T> {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    newarr class I1`1<object>
    isinst class I1`1<class Program>[]
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
