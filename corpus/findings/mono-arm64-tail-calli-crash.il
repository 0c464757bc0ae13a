// known bug: mono-arm64-tail-calli-crash
// symptom: `tail. calli` with struct arguments, through a pointer that a branch chose, crashes.
// section: III.3.20
// wrong on: mono 6.8.0.105
// only on: ARM64
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int64 a
  .field public int64 b
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype Pair[] Program::M3()
    pop
    ret
  }

  .method public hidebysig static valuetype Pair[] M1(int32, int64, valuetype Pair, valuetype Pair) {
    ldnull
    ret
  }

  .method public hidebysig static valuetype Pair[] M2(int32, int64, valuetype Pair, valuetype Pair) {
    ldnull
    ret
  }

  .method public hidebysig static valuetype Pair[] M3() {
    .locals init ([0] valuetype Pair, [1] int32)
    ldc.i4.0
    ldc.i8 0
    ldloc.0
    ldloc.0
    ldloc.1
    brtrue IL_0027
    ldftn valuetype Pair[] Program::M1(int32, int64, valuetype Pair, valuetype Pair)
    br.s IL_002d
  IL_0027:
    ldftn valuetype Pair[] Program::M2(int32, int64, valuetype Pair, valuetype Pair)
  IL_002d:
    tail.
    calli valuetype Pair[](int32, int64, valuetype Pair, valuetype Pair)
    ret
  }
}

