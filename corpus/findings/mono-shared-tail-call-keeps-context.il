// known bug: mono-shared-tail-call-keeps-context
// symptom: A `tail.` call from code that value types share runs with the type argument of an earlier call.
// section: III.2.4
// wrong on: mono 6.8.0.105
// mode: all
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {}

.class public T2`1<T> extends [mscorlib]System.Object {
  .method public hidebysig static void M1() {
    tail.
    call void Program::M2<!0>()
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    call void Program::M2<int32>()
    call void class T2`1<int32>::M1()
    call void class T2`1<valuetype T1>::M1()
    call void class T2`1<int32>::M1()
    ret
  }

  .method public hidebysig static void M2<U>() {
    .locals init ([0] !!0)
    ldc.i8 0
    ldloc.0
    box !!0
    isinst int32
    brfalse.s IL_0020
    ldc.i8 1
    add
  IL_0020:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
