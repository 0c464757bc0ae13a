// known bug: coreclr-constrained-boxes-early
// symptom: `constrained.` boxes its receiver before an argument has changed it.
// section: III.2.1
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Enum {
  .field public specialname rtspecialname uint64 value__
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldloca.s 0
    call object Program::M1(valuetype T1&)
    constrained. T1
    callvirt instance bool [mscorlib]System.Object::Equals(object)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static object M1(valuetype T1&) {
    ldarg.0
    ldc.i8 1
    stind.i8
    ldc.i8 0
    box T1
    ret
  }
}
