// known bug: coreclr-handler-sees-old-argument
// variant: The division is unsigned.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig static void M1(int16) {
    .try {
      ldc.i4.1
      newarr object
      ldc.i4.0
      ldelem object
      ldnull
      ceq
      ldc.i4.2
      sub
      conv.i2
      starg.s 0
      leave.s IL_0020
    } catch [mscorlib]System.Object {
      ldfld int32 T1::f1
      conv.i2
      starg.s 0
      leave.s IL_0020
    }
  IL_0020:
    ldc.i4.m1
    ldarg.0
    div.un
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.0
    call void T1::M1(int16)
    ret
  }
}
