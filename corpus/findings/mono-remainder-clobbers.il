// known bug: mono-remainder-clobbers
// symptom: `rem.un` changes a value that is on the stack across a branch.
// section: III.3.56
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() {
    .locals init ([0] int32, [1] int32, [2] int32)
    ldc.i4.1
    stloc.1
    ldc.i4.0
    br.s IL_0006
    ldc.i4.0
  IL_0006:
    ldc.i4.1
    add
    ldc.i8 0
    conv.u4
    ldloc.2
    ldloc.0
    ldc.i8 0
    conv.i4
    ldloc.1
    ldc.i4.m1
    rem.un
    ldloc.1
    ldc.i8 0
    brtrue.s IL_003d
    ldc.i8 0
    box int64
    br.s IL_003e
  IL_003d:
    ldnull
  IL_003e:
    pop
    pop
    add
    add
    add
    add
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
