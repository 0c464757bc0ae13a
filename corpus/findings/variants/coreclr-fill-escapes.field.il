// known bug: coreclr-fill-escapes
// variant: A field of the object is read afterwards.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public object f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static class T1[] f2

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.1
    newarr T1
    stsfld class T1[] Program::f2
    call void Program::M2()
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() {
    ldsfld class T1[] Program::f2
    ldc.i4.0
    ldelem T1
    ldfld object T1::f1
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static void M2() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Span`1<class T1>,
        [1] valuetype [System.Private.CoreLib]System.Span`1<class T1>)
    ldsfld class T1[] Program::f2
    ldc.i4.0
    ldelema T1
    newobj instance void valuetype [System.Private.CoreLib]System.Span`1<class T1>::.ctor(!0&)
    stloc.0
    ldloca.s 0
    ldc.i4.0
    ldc.i4.1
    call instance valuetype [System.Private.CoreLib]System.Span`1<!0> valuetype [System.Private.CoreLib]System.Span`1<class T1>::Slice(int32, int32)
    stloc.1
    ldloca.s 1
    newobj instance void T1::.ctor()
    call instance void valuetype [System.Private.CoreLib]System.Span`1<class T1>::Fill(!0)
    ret
  }
}
