// known bug: coreclr-constrained-boxes-early
// variant: The receiver is an enum in an array, and the method is `Equals`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Enum {
  .field public specialname rtspecialname int32 value__
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 24
    .locals init ([0] valuetype T1&)
    ldc.i4.1
    newarr T1
    ldc.i4.0
    ldelema T1
    stloc.0
    ldloc.0
    ldloc.0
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
