// known bug: mono-field-of-null-pointer
// variant: The field is then updated, which crashes the interpreter.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType {
  .field [32] public valuetype T1 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() noinlining {
    .locals init ([0] valuetype T2&)
    ldloc.0
    ldflda valuetype T1 T2::f2
    ldflda int64 T1::f1
    dup
    ldobj int64
    stind.i8
    ret
  }
}
