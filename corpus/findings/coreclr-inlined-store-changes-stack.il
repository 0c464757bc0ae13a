// known bug: coreclr-inlined-store-changes-stack
// symptom: In an inlined method, a store to a struct local changes its value on the stack.
// section: III.3.63
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static valuetype [mscorlib]System.Nullable`1<int32> f1
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1() aggressiveinlining {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<int32>,
        [1] valuetype [mscorlib]System.Nullable`1<int32>)
    ldloc.0
    ldsfld valuetype [mscorlib]System.Nullable`1<int32> T1::f1
    stloc.0
    stloc.1
    ldloca.s 1
    call instance bool valuetype [mscorlib]System.Nullable`1<int32>::get_HasValue()
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    newobj instance void valuetype [mscorlib]System.Nullable`1<int32>::.ctor(!0)
    stsfld valuetype [mscorlib]System.Nullable`1<int32> T1::f1
    call void T2::M1()
    ret
  }
}
