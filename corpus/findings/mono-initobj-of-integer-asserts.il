// known bug: mono-initobj-of-integer-asserts
// symptom: `initobj` of a struct, at the address of an integer local, fails an assertion in the JIT.
// section: III.4.5
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int64, [1] int32)
    ldloc.0
    ldloca.s 0
    initobj T1
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
