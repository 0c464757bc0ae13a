// Each way to dereference a null managed pointer throws (the augments to ECMA-335, II.14.4.2). Holding one does not.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly null_managed_pointers { }

.class sequential sealed Pair extends [mscorlib]System.ValueType { .field public int32 a  .field public int32 b }
.class explicit sealed Large extends [mscorlib]System.ValueType { .field [100000] public int32 far }
.class sequential sealed Empty extends [mscorlib]System.ValueType { }

.method static void Use(int32) noinlining { ret }

.method static void Load(int32&) { ldarg.0  ldind.i4  call void Use(int32)  ret }
.method static void LoadUnused(int32&) { ldarg.0  ldind.i4  pop  ret }
.method static void LoadReference(object&) { ldarg.0  ldind.ref  pop  ret }
.method static void Store(int64&) { ldarg.0  ldc.i8 1  stind.i8  ret }
.method static void StoreReference(object&) { ldarg.0  ldstr "x"  stind.ref  ret }
.method static void LoadField(valuetype Pair&) { ldarg.0  ldfld int32 Pair::b  pop  ret }
.method static void StoreField(valuetype Pair&) { ldarg.0  ldc.i4.1  stfld int32 Pair::b  ret }
.method static void LoadFarField(valuetype Large&) { ldarg.0  ldfld int32 Large::far  call void Use(int32)  ret }
.method static void LoadStruct(valuetype Pair&) { ldarg.0  ldobj Pair  pop  ret }
.method static void LoadEmptyStruct(valuetype Empty&) { ldarg.0  ldobj Empty  pop  ret }
.method static void StoreStruct(valuetype Pair&) { .locals init (valuetype Pair p)  ldarg.0  ldloc p  stobj Pair  ret }
.method static void CopyFrom(valuetype Pair&) { .locals init (valuetype Pair p)  ldloca p  ldarg.0  cpobj Pair  ret }
.method static void CopyOntoItself(valuetype Pair&) { ldarg.0  ldarg.0  cpobj Pair  ret }
.method static void Clear(valuetype Large&) { ldarg.0  initobj Large  ret }
.method static void CopyBlock(int64&) { .locals init (int64 n)  ldloca n  ldarg.0  ldc.i4.8  cpblk  ret }
.method static void FillBlock(int64&) { ldarg.0  ldc.i4.0  ldc.i4.8  initblk  ret }
.method static void CallOnReference(object&) { ldarg.0  constrained. object  callvirt instance string object::ToString()  pop  ret }
.method static void CallOnBox(valuetype Pair&) { ldarg.0  constrained. Pair  callvirt instance string object::ToString()  pop  ret }
.method static void PassOn(int32&) { ldarg.0  conv.u  conv.i4  call void Use(int32)  ret }

.method static void Try(string name, native int test)
{
  .locals init (uint8& nowhere)
  ldarg name  call void [mscorlib]System.Console::Write(string)
  .try { ldloc nowhere  ldarg test  calli void(uint8&)  ldstr " returns"  call void [mscorlib]System.Console::WriteLine(string)  leave done }
  catch [mscorlib]System.NullReferenceException { pop  ldstr " throws"  call void [mscorlib]System.Console::WriteLine(string)  leave done }
done:
  ret
}

.method static void Main()
{
  .entrypoint
  ldstr "Load"  ldftn void Load(int32&)  call void Try(string, native int)
  ldstr "LoadUnused"  ldftn void LoadUnused(int32&)  call void Try(string, native int)
  ldstr "LoadReference"  ldftn void LoadReference(object&)  call void Try(string, native int)
  ldstr "Store"  ldftn void Store(int64&)  call void Try(string, native int)
  ldstr "StoreReference"  ldftn void StoreReference(object&)  call void Try(string, native int)
  ldstr "LoadField"  ldftn void LoadField(valuetype Pair&)  call void Try(string, native int)
  ldstr "StoreField"  ldftn void StoreField(valuetype Pair&)  call void Try(string, native int)
  ldstr "LoadFarField"  ldftn void LoadFarField(valuetype Large&)  call void Try(string, native int)
  ldstr "LoadStruct"  ldftn void LoadStruct(valuetype Pair&)  call void Try(string, native int)
  ldstr "LoadEmptyStruct"  ldftn void LoadEmptyStruct(valuetype Empty&)  call void Try(string, native int)
  ldstr "StoreStruct"  ldftn void StoreStruct(valuetype Pair&)  call void Try(string, native int)
  ldstr "CopyFrom"  ldftn void CopyFrom(valuetype Pair&)  call void Try(string, native int)
  ldstr "CopyOntoItself"  ldftn void CopyOntoItself(valuetype Pair&)  call void Try(string, native int)
  ldstr "Clear"  ldftn void Clear(valuetype Large&)  call void Try(string, native int)
  ldstr "CopyBlock"  ldftn void CopyBlock(int64&)  call void Try(string, native int)
  ldstr "FillBlock"  ldftn void FillBlock(int64&)  call void Try(string, native int)
  ldstr "CallOnReference"  ldftn void CallOnReference(object&)  call void Try(string, native int)
  ldstr "CallOnBox"  ldftn void CallOnBox(valuetype Pair&)  call void Try(string, native int)
  ldstr "PassOn"  ldftn void PassOn(int32&)  call void Try(string, native int)
  ret
}
