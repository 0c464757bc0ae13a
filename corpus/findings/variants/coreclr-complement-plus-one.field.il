// known bug: coreclr-complement-plus-one
// variant: The sum is stored in a field.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [1] valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>,
        [2] float64, [3] class T1)
    newobj instance void T1::.ctor()
    stloc.3
    ldloc.3
    ldloc.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>::op_OnesComplement(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    ldc.r8 1.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!!0> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128::Create<float64>(!!0)
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0> valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64>::op_Addition(valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>, valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<!0>)
    stfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> T1::f1
    ldloc.3
    ldfld valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector128`1<float64> T1::f1
    stloc.1
    ldloca.s 1
    ldc.i4.0
    add
    ldind.r8
    stloc.2
    ldc.i8 1
    ldloc.2
    ldloc.2
    beq.s IL_0049
    pop
    ldc.i8 0
  IL_0049:
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
