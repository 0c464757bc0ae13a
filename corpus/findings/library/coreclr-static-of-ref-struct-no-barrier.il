// known bug: coreclr-static-of-ref-struct-no-barrier
// symptom: A store to a static field of a `ref struct` has no write barrier.
// section: III.4.30
// wrong on: coreclr 10.0.0
// fixed in: 10.0.12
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
  .field public class T2 f1
}

.class public sealed T2 extends [mscorlib]System.Object {
  .field public int32 f2

  .method public hidebysig specialname rtspecialname instance void .ctor(int32) noinlining {
    ldarg.0
    ldarg.1
    stfld int32 T2::f2
    ret
  }
}

.class public sequential sealed T3 extends [mscorlib]System.ValueType {
  .custom instance void [System.Private.CoreLib]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .field public static valuetype T1 f3
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    ldloca.s 0
    ldc.i4.0
    newobj instance void T2::.ctor(int32)
    stfld class T2 T1::f1
    ldloc.0
    stsfld valuetype T1 T3::f3
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    ldc.i4.1
    newobj instance void T2::.ctor(int32)
    pop
    ldsfld valuetype T1 T3::f3
    ldfld class T2 T1::f1
    ldfld int32 T2::f2
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
