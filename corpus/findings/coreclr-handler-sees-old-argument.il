// known bug: coreclr-handler-sees-old-argument
// symptom: In a method with a handler, `starg` stores 16 bits of an `int16` argument, and `div` then reads 32.
// section: III.3.38
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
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
    call void Program::M1(int16)
    ret
  }

  .method public hidebysig static void M1(int16) {
    .try {
      ldarg.0
      ldc.i4.m1
      add
      conv.i2
      starg.s 0
      ldc.i4.1
      ldarg.0
      div
      call void [mscorlib]System.Console::WriteLine(int32)
      leave IL_001c
    } catch [mscorlib]System.Object {
      pop
      ldarg.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_001c
    }
  IL_001c:
    ret
  }
}
