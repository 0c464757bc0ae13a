// known bug: coreclr-isinst-drops-call
// symptom: A call is dropped when `isinst` of its result is known to fail.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36
// fixed in: 8.0.0
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sealed T1 extends [mscorlib]System.MulticastDelegate {
  .method public hidebysig specialname rtspecialname instance void .ctor() runtime {}

  .method public hidebysig newslot virtual instance void Invoke() runtime {}
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    call class T1 Program::M1()
    isinst int32
    pop
    ret
  }

  .method public hidebysig static class T1 M1() noinlining {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ldnull
    ret
  }
}
