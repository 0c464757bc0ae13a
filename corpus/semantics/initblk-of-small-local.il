// A byte that initblk writes to an int8 local is sign-extended when it is loaded (ECMA-335 III.3.36, III.3.43).
// .NET 10 prints 129.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly test {}

.method static int32 Test(int32 fill) noinlining {
  .locals init (int8 small)
  ldloca small  ldarg fill  conv.u1  sizeof int8  initblk
  ldloc small  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 0x81  call int32 Test(int32)  call void [mscorlib]System.Console::WriteLine(int32)
  ldc.i4.1  call int32 Test(int32)  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
