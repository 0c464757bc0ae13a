// A struct's method reads its own field, when it is called on a box.
.assembly extern mscorlib {}
.assembly test {}

.class interface public abstract I {
  .method public abstract virtual instance int32 F() {}
}

.class public sealed S extends [mscorlib]System.ValueType implements I {
  .field public int32 x
  .method public virtual instance int32 F() { ldarg.0  ldfld int32 S::x  ret }
}

.method static int32 Test(class I) noinlining {
  ldarg.0  callvirt instance int32 I::F()  ret
}

.method static void Main() {
  .entrypoint
  .locals init (valuetype S s)
  ldloc s  box S  call int32 Test(class I)  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc s  box S  call int32 Test(class I)  call void [mscorlib]System.Console::WriteLine(int32)
  ldloc s  box S  call int32 Test(class I)  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
