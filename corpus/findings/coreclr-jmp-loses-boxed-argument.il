// known bug: coreclr-jmp-loses-boxed-argument
// symptom: `jmp` passes on the old value of an argument in which a box was stored.
// section: III.3.37
// wrong on: coreclr 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    ldc.i4.0
    ldc.i4.0
    conv.i
    ldnull
    call object Program::M2(int32, int32, native int, object)
    pop
    ret
  }

  .method public hidebysig static object M1(int32, int32, native int, object) {
    ldarg.3
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    ldnull
    ret
  }

  .method public hidebysig static object M2(int32, int32, native int, object) {
    ldc.i4.0
    box int32
    starg.s 3
    ldarg.3
    ldnull
    ceq
    call void [mscorlib]System.Console::WriteLine(int32)
    jmp object Program::M1(int32, int32, native int, object)
  }
}
