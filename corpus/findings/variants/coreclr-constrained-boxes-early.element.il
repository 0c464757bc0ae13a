// known bug: coreclr-constrained-boxes-early
// variant: The receiver is the last element of an array.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sealed T1 extends [mscorlib]System.Enum {
  .field public specialname rtspecialname int32 value__
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 110
    .locals init ([0] valuetype T1&, [1] int64[])
    ldc.i4.7
    newarr int64
    stloc.1
    ldloc.1
    ldc.i4.6
    ldc.i4.1
    newarr T1
    dup
    ldlen
    conv.i4
    ldc.i4.1
    sub
    ldelema T1
    stloc.0
    ldloc.0
    ldloc.0
    call object Program::M1(valuetype T1&)
    constrained. T1
    callvirt instance bool [mscorlib]System.Object::Equals(object)
    conv.i8
    stelem.i8
    ldloc.1
    ldc.i4.6
    ldelem int64
    call void [mscorlib]System.Console::WriteLine(int64)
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
