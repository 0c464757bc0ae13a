// known bug: coreclr-static-of-ref-struct-no-barrier
// variant: Printing takes the freed space.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly generated {}
.module generated.exe

.class public sequential sealed S0 extends [mscorlib]System.ValueType {
  .field public class C4 f6
}

.class public C4 extends [mscorlib]System.Object {
  .field public int32 f7

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ret
  }
}

.class public sequential sealed Ref28 extends [mscorlib]System.ValueType {
  .custom instance void [System.Private.CoreLib]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .field public static valuetype S0 shared
}

.class public abstract sealed Driver extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 71
    .locals init ([0] valuetype S0)
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    ldloca.s 0
    newobj instance void C4::.ctor()
    stfld class C4 S0::f6
    ldloc.0
    stsfld valuetype S0 Ref28::shared
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    ldc.i4.1
    call void [mscorlib]System.Console::WriteLine(int32)
    ldsfld valuetype S0 Ref28::shared
    ldfld class C4 S0::f6
    ldfld int32 C4::f7
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
