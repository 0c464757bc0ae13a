// known bug: mono-interp-inlined-local-unzeroed
// variant: The call is direct, and the local is a struct that it returns.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint32 f1
}

.class public sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype T1 Program::M1()
    ldfld uint32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static valuetype T1 M1() {
    .locals init ([0] valuetype T1)
    ldloc.0
    ret
  }
}
