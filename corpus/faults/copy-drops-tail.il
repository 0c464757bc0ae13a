// All 68 bytes of a struct are copied. A smaller one would be promoted.
.assembly extern mscorlib {}
.assembly test {}

.class public explicit sealed Big extends [mscorlib]System.ValueType {
  .field [64] public int32 last
}

.class public Both {
  .field public static valuetype Big from
  .field public static valuetype Big to
}

.method static int32 Test(int32) noinlining {
  ldsflda valuetype Big Both::from  ldarg.0  stfld int32 Big::last
  ldsflda valuetype Big Both::to  ldsflda valuetype Big Both::from  cpobj Big
  ldsflda valuetype Big Both::to  ldfld int32 Big::last  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
