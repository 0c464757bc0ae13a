// known bug: mono-x86-exception-leaks-x87-stack
// variant: The fault is of a store to an element.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void M1() {
    .locals init ([0] float32)
    ldc.i8 0
    call void [mscorlib]System.Console::WriteLine(int64)
    .try {
      ldnull
      ldc.i4.0
      ldc.r4 0.0
      stelem.r4
      leave.s IL_001a
    } catch [mscorlib]System.Object {
      leave.s IL_001a
    }
  IL_001a:
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    ldc.r4 0.0
    add
    stloc.0
    pop
    pop
    pop
    pop
    pop
    ldloc.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    call void Program::M1()
    ret
  }
}
