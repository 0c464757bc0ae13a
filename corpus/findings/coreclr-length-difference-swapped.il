// known bug: coreclr-length-difference-swapped
// symptom: `length - (length + c)` of a new array is compared with zero as if it had the other sign.
// section: III.3.64
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f1

  .method public static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    call void Program::Test(int32)
    ret
  }

  .method public static void Test(int32) noinlining {
    .locals init (int64[] items, int32 beyond)
    ldarg.0  newarr int64  stloc items
    ldloc items  ldlen  conv.i4  ldc.i4.1  add  stloc beyond
    ldc.i8 0  stsfld int64 Program::f1
    ldloc items  ldlen  conv.i4  ldloc beyond  sub
    ldc.i4.0
    bge Done
    ldstr "negative"
    call void [mscorlib]System.Console::WriteLine(string)
  Done:
    ret
  }
}
