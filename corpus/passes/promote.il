// A struct whose address goes nowhere becomes a variable for each field.
.assembly extern mscorlib {}
.assembly test {}

.class public sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public int32 x
  .field public int32 y
}

.method static int32 Test(int32 a) noinlining {
  .locals init (valuetype Pair p, valuetype Pair q)
  ldloca p  ldarg a  stfld int32 Pair::x
  ldloc p  stloc q
  ldloca q  ldfld int32 Pair::x  ldloca q  ldfld int32 Pair::y  add  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.5
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
