// The cases of this jump table start at 10.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  ldc.i4 10  sub
  switch (a, b, c, d)
  ldc.i4.0  ret
a:
  ldc.i4.1  ret
b:
  ldc.i4.2  ret
c:
  ldc.i4.3  ret
d:
  ldc.i4.4  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4 11
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
