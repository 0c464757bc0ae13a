// known bug: mono-vector-on-stack-changes
// symptom: A store to a `Vector4` local changes its earlier value on the stack.
// section: III.3.43
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Numerics {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype [System.Numerics]System.Numerics.Vector4,
        [1] valuetype [System.Numerics]System.Numerics.Vector4)
    ldloc.1
    ldloc.1
    call valuetype [System.Numerics]System.Numerics.Vector4 valuetype [System.Numerics]System.Numerics.Vector4::get_UnitW()
    stloc.1
    call valuetype [System.Numerics]System.Numerics.Vector4 valuetype [System.Numerics]System.Numerics.Vector4::op_Multiply(valuetype [System.Numerics]System.Numerics.Vector4, valuetype [System.Numerics]System.Numerics.Vector4)
    stloc.0
    ldloca.s 0
    ldc.i4.s 12
    add
    ldind.r4
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
