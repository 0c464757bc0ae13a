// known bug: coreclr-lane-lost-on-repeat
// variant: The vector is a `Vector2` from `IsNormal`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector2, [1] float64)
    ldc.i4.m1
    call valuetype [System.Private.CoreLib]System.Numerics.Vector2 Program::M1(int32)
    stloc.0
    ldloca.s 0
    ldind.r4
    conv.r8
    stloc.1
    ldc.i8 1
    ldloc.1
    ldloc.1
    beq.s IL_0023
    pop
    ldc.i8 0
  IL_0023:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Numerics.Vector2 M1(int32) noinlining {
    .locals init ([0] int32)
    ldc.r4 1.0
    ldc.r4 0.0
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector2::.ctor(float32, float32)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector2 valuetype [System.Private.CoreLib]System.Numerics.Vector2::IsNormal(valuetype [System.Private.CoreLib]System.Numerics.Vector2)
    ldarg.0
    stloc.0
    ldloc.0
    ldc.i4.s 31
    shr.un
    ldc.r4 0.0
    call valuetype [System.Private.CoreLib]System.Numerics.Vector2 [System.Private.CoreLib]System.Numerics.Vector::WithElement(valuetype [System.Private.CoreLib]System.Numerics.Vector2, int32, float32)
    ret
  }
}
