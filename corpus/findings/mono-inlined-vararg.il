// known bug: mono-inlined-vararg
// symptom: An inlined vararg method fails an assertion.
// section: III.3.4
// wrong on: mono 6.8.0.105
// avoid: varargs
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call vararg void Program::M1()
    ret
  }

  .method public hidebysig static vararg void M1() aggressiveinlining {
    .locals init ([0] valuetype [mscorlib]System.ArgIterator)
    ldloca.s 0
    arglist
    call instance void valuetype [mscorlib]System.ArgIterator::.ctor(valuetype [mscorlib]System.RuntimeArgumentHandle)
    ret
  }
}
