// known bug: mono-overlapping-copy
// symptom: `ldobj` and then `stobj` of a struct, to memory that overlaps it, reads what it has just written.
// section: III.4.13
// wrong on: mono 6.8.0.105
// rarer without: overlapping-structs
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int16 f1
  .field public int16 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int64)
    ldc.i8 1
    stloc.0
    ldloca.s 0
    ldc.i4.2
    add
    ldloca.s 0
    ldc.i4.0
    add
    ldobj T1
    stobj T1
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
