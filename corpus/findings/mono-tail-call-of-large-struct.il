// known bug: mono-tail-call-of-large-struct
// symptom: A `tail.` call that passes a struct of over 4 KB fails an assertion.
// section: III.2.4
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .size 4200
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType {
  .field public valuetype T1 f1
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype T2)
    ldloc.0
    call int32 Program::M2(valuetype T2)
    pop
    ret
  }

  .method public hidebysig static int32 M1(valuetype T2) noinlining {
    ldc.i4.0
    ret
  }

  .method public hidebysig static int32 M2(valuetype T2) {
    ldarg.0
    tail.
    call int32 Program::M1(valuetype T2)
    ret
  }
}
