// known bug: coreclr-osr-forgets-argument-alias
// symptom: After on-stack replacement, a reference to an argument that was taken before the loop no longer aliases it.
// section: None
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
// mode: osr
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
  .method public hidebysig specialname rtspecialname instance void .ctor(int32) noinlining {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) {
    .locals init ([0] int32&, [1] int32)
    ldc.i4.0
    ldc.i4.0
    call valuetype [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64`1<uint32> [System.Private.CoreLib]System.Runtime.Intrinsics.Vector64::Create(uint32, uint32)
    pop
    ldarga.s 0
    stloc.0
  IL_000b:
    ldloc.1
    starg.s 0
    ldloc.1
    newobj instance void T1::.ctor(int32)
    brfalse.s IL_000b
    ldloc.0
    dup
    ldobj int32
    ldc.i4.1
    add
    stind.i4
    ldarg.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
