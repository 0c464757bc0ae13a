// known bug: coreclr-block-store-changes-stack
// symptom: `stobj` or `cpblk` through a pointer to a local changes the local's value on the stack.
// section: III.3.43
// wrong on: coreclr 6.0.36
// fixed in: 8.0.0
// avoid: punning
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed Cell extends [mscorlib]System.ValueType {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static void Main() noinlining {
    .entrypoint
    .locals init (int32 number, valuetype Cell zero)
    ldc.i4.1  stloc number
    ldloc number
    ldloca number  ldc.i4.0  add  ldloc zero  stobj Cell
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
