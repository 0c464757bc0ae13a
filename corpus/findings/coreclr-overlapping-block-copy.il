// known bug: coreclr-overlapping-block-copy
// symptom: A copy of a struct to memory that overlaps it is made in several moves, with or without optimisation.
// section: III.4.28
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
// rarer without: overlapping-structs
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint16 f1
  .field public uint16 f2
  .field public uint16 f3

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    ldc.i4.1
    stfld uint16 T1::f3
    ret
  }
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType {
  .field [0] public valuetype T1 f4
  .field [4] public valuetype T1 f5

  .method public hidebysig specialname rtspecialname instance void .ctor() {
    ldarg.0
    newobj instance void T1::.ctor()
    stfld valuetype T1 T2::f4
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2)
    newobj instance void T2::.ctor()
    stloc.0
    ldloca.s 0
    ldloca.s 0
    ldfld valuetype T1 T2::f4
    stfld valuetype T1 T2::f5
    ldloca.s 0
    ldflda valuetype T1 T2::f5
    ldfld uint16 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloca.s 0
    ldflda valuetype T1 T2::f5
    ldfld uint16 T1::f3
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
