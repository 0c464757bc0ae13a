// known bug: coreclr-unzeroed-struct-in-handler-assertion
// symptom: A method without `.locals init` fails a `noway_assert` if it returns a struct local whose reference field a handler reads through a pointer.
// section: III.4.10
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
  .field public uint32 f2
  .field public object f3
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype T1 Program::M1()
    pop
    ret
  }

  .method public hidebysig static valuetype T1 M1() {
    .locals ([0] valuetype T1, [1] valuetype T1&, [2] object)
    ldloca.s 0
    initobj T1
    .try {
      ldc.i8 0
      call void [mscorlib]System.Console::WriteLine(int64)
      leave IL_002b
    } catch [mscorlib]System.Object {
      pop
      ldloca.s 0
      stloc.1
      ldloc.1
      ldfld object T1::f3
      stloc.2
      leave IL_002b
    }
  IL_002b:
    ldloc.0
    ret
  }
}
