// known bug: coreclr-intrinsic-operand-unwidened
// variant: The intrinsic is `Volatile.Write`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i8 -1
    stfld int64 T1::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype T1 f2

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] native int)
    newobj instance void T1::.ctor()
    stsfld valuetype T1 Program::f2
    ldloca.s 0
    ldsflda valuetype T1 Program::f2
    ldfld int64 T1::f1
    conv.i4
    call void [System.Private.CoreLib]System.Threading.Volatile::Write(native int&, native int)
    ldloc.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
