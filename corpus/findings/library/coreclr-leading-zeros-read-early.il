// known bug: coreclr-leading-zeros-read-early
// symptom: `LeadingZeroCount` reads its operand before an earlier call has changed it.
// section: I.12.6.4
// wrong on: coreclr 10.0.12
// mode: no-avx2
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int64)
    ldloca.s 0
    call int32 Program::M1(int64&)
    ldloc.0
    call int64 [mscorlib]System.Int64::LeadingZeroCount(int64)
    conv.i4
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static int32 M1(int64&) noinlining nooptimization {
    ldarg.0
    ldc.i8 1
    stind.i8
    ldc.i4.0
    ret
  }
}
