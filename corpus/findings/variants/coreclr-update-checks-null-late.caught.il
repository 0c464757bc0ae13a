// known bug: coreclr-update-checks-null-late
// variant: The exception is caught and tested.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1

  .method public hidebysig static void M1(int64) {
    .locals init ([0] class T1)
    .try {
      ldloc.0
      ldflda int32 T1::f1
      dup
      ldind.i4
      ldarg.0
      conv.u4
      ldc.i4.m1
      mul.ovf.un
      add
      stobj int32
      leave IL_003e
    } catch [mscorlib]System.Object {
      isinst [mscorlib]System.NullReferenceException
      brfalse.s IL_002a
      ldnull
      ldc.i8 0
      br.s IL_0034
    IL_002a:
      ldnull
      ldc.i8 1
    IL_0034:
      stsfld int64 Program::f2
      leave IL_003e
    }
  IL_003e:
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f2

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 -1
    call void T1::M1(int64)
    ldsfld int64 Program::f2
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
