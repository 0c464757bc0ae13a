// known bug: coreclr-tail-call-overwrites-parameter
// symptom: A tail call builds a struct argument in the stack slot of a parameter that it has yet to read.
// section: III.3.19
// wrong on: coreclr 2.1.30 10.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M1() noinlining nooptimization {
    .maxstack 16
    .locals init ([0] valuetype [mscorlib]System.Nullable`1<uint32>)
    ldc.i4.0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i4.0
    ldc.i8 0
    ldc.i8 0
    ldloc.0
    ldc.i4.0
    ldc.i8 0
    ldc.i4.0
    call int64 Program::M3(int32, int64, int64, int64, int32, int64, int64, valuetype [mscorlib]System.Nullable`1<uint32>, int32, int64, int32)
    pop
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    .maxstack 18
    call void Program::M1()
    ret
  }

  .method public hidebysig static int64 M2(int32, int64, int64, int64, int32, int64, int64, int64, int32, valuetype [mscorlib]System.Nullable`1<uint32>, valuetype [mscorlib]System.Nullable`1<uint32>) {
    .maxstack 20
    ldarga.s 10
    call instance !0 valuetype [mscorlib]System.Nullable`1<uint32>::GetValueOrDefault()
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i8 0
    ret
  }

  .method public hidebysig static int64 M3(int32, int64, int64, int64, int32, int64, int64, valuetype [mscorlib]System.Nullable`1<uint32>, int32, int64, int32) {
    .maxstack 11
    ldc.i4.0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i4.0
    ldc.i8 0
    ldc.i8 0
    ldc.i8 0
    ldc.i4.0
    ldarg.s 7
    ldarg.s 10
    newobj instance void valuetype [mscorlib]System.Nullable`1<uint32>::.ctor(!0)
    call int64 Program::M2(int32, int64, int64, int64, int32, int64, int64, int64, int32, valuetype [mscorlib]System.Nullable`1<uint32>, valuetype [mscorlib]System.Nullable`1<uint32>)
    ret
  }
}
