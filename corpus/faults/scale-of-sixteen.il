// The elements of this array lie 16 bytes apart.
.assembly extern mscorlib {}
.assembly test {}

.class public sequential sealed Wide extends [mscorlib]System.ValueType {
  .field public int64 a
  .field public int64 b
}

.method static int64 Test(valuetype Wide[], int32) noinlining {
  ldarg.0  ldc.i4.0  ldelema Wide  ldc.i8 7  stfld int64 Wide::b
  ldarg.0  ldarg.1  ldelema Wide  ldfld int64 Wide::a  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.2  newarr Wide  ldc.i4.1
  call int64 Test(valuetype Wide[], int32)
  call void [mscorlib]System.Console::WriteLine(int64)
  ret
}
