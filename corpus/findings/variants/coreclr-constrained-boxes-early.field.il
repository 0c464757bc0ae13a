// known bug: coreclr-constrained-boxes-early
// variant: The receiver is a field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Enum {
  .field public specialname rtspecialname int32 value__
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .field public valuetype T1 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 34
    .locals init ([0] valuetype T2)
    ldloca.s 0
    ldflda valuetype T1 T2::f1
    ldloca.s 0
    ldflda valuetype T1 T2::f1
    call object Program::M1(valuetype T1&)
    constrained. T1
    callvirt instance bool [mscorlib]System.Object::Equals(object)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static object M1(valuetype T1&) {
    .maxstack 22
    ldarg.0
    ldc.i4.1
    stind.i4
    ldc.i4.0
    box T1
    ret
  }
}
