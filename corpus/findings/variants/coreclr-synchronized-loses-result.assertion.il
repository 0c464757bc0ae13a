// known bug: coreclr-synchronized-loses-result
// variant: The struct is a local, and the JIT fails a `noway_assert`.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
  .field public int32 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype T1 Program::M1()
    pop
    ret
  }

  .method public hidebysig static valuetype T1 M1() synchronized noinlining {
    .locals init ([0] valuetype T1)
    ldloc.0
    ret
  }
}
