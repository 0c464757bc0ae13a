// known bug: coreclr-isinst-of-inlined-null
// symptom: `isinst` of a null array, from an inlined call, crashes the JIT.
// section: III.4.6
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype [mscorlib]System.Nullable`1<uint64>[0...,0...] Program::M1()
    isinst int32
    pop
    ret
  }

  .method public hidebysig static valuetype [mscorlib]System.Nullable`1<uint64>[0...,0...] M1() {
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<uint64>[0...,0...])
    ldnull
    ret
  }
}
