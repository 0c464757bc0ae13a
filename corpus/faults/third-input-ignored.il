// Three ways meet, and only two of them agree.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  ldarg.0  switch (zero, one)
  br other
zero:
  ldc.i4.7  br join
one:
  ldc.i4.7  br join
other:
  ldc.i4.8
join:
  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.2
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
