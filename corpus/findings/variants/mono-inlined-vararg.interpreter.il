// known bug: mono-inlined-vararg
// variant: The interpreter aborts on it.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call vararg void Program::M1()
    ret
  }

  .method public hidebysig static vararg void M1() {
    ret
  }
}
