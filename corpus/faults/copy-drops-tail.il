// All twelve bytes of a struct are copied.
.assembly extern mscorlib {}
.assembly test {}

.class public sequential sealed Triple extends [mscorlib]System.ValueType {
  .field public int32 a
  .field public int32 b
  .field public int32 c
}

.class public Both {
  .field public static valuetype Triple from
  .field public static valuetype Triple to
}

.method static int32 Test(int32) noinlining {
  ldsflda valuetype Triple Both::from  ldarg.0  stfld int32 Triple::c
  ldsflda valuetype Triple Both::to  ldsflda valuetype Triple Both::from  cpobj Triple
  ldsflda valuetype Triple Both::to  ldfld int32 Triple::c  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
