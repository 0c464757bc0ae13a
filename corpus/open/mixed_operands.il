// An int32 that meets a native int is sign-extended, but zero-extended by an `.ovf.un` operation. This rule is
// our own: what .NET does depends on the instruction, and on whether the operand is a constant.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly mixed_operands { }

.method static void Show(int64 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int64)  ret }
.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }
.method static void Show(bool v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(bool)  ret }
.method static void Try(method void *() test)
{
  .try { ldarg.0  calli void()  leave done }
  catch [mscorlib]System.Exception {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    call void [mscorlib]System.Console::WriteLine(object)  leave done
  }
done:
  ret
}

.method static void Equal() { ldc.i4.m1  ldc.i8 -1  conv.i  ceq  call void Show(bool)  ret }
.method static void LessUn() { ldc.i4.m1  ldc.i8 0x100000000  conv.i  clt.un  call void Show(bool)  ret }
.method static void Branch() { ldc.i4.m1  ldc.i8 -1  conv.i  bne.un done  ldstr "equal"  call void Show(string)
done:  ret }
.method static void AddUn() { ldc.i4.1  conv.i  ldc.i4.m1  add.ovf.un  conv.i8  call void Show(int64)  ret }
.method static void AddSigned() { ldc.i4.1  conv.i  ldc.i4.m1  add.ovf  conv.i8  call void Show(int64)  ret }

.method static void Main()
{
  .entrypoint
  ldftn void Equal()  call void Try(method void *())
  ldftn void LessUn()  call void Try(method void *())
  ldftn void Branch()  call void Try(method void *())
  ldftn void AddUn()  call void Try(method void *())
  ldftn void AddSigned()  call void Try(method void *())
  ret
}
