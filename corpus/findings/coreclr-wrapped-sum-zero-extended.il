// known bug: coreclr-wrapped-sum-zero-extended
// symptom: A sum that wraps round is taken to be positive, so `conv.i8` extends it with zeros.
// section: III.3.27
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4 2147483647
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    ldarg.0
    ldc.i4.s -2
    bge.s IL_0007
    br.s IL_0010
  IL_0007:
    ldarg.0
    ldc.i4.m1
    sub
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
  IL_0010:
    ret
  }
}
