// known bug: coreclr-static-store-changes-stack
// variant: The store is to an argument.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .field public static initonly valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64> f1

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64>)
    ldc.i8 1
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64>::.ctor(!0)
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64> Program::M1(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64>)
    stloc.0
    ldloca.s 0
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64> M1(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64>) {
    ldarg.0
    ldsfld valuetype [System.Private.CoreLib]System.Numerics.Vector`1<uint64> T1::f1
    starg.s 0
    ret
  }
}
