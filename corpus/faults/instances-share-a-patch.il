// Two instances of a generic method have different code.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Size<T>() noinlining {
  sizeof !!T  ret
}

.method static int32 Test() noinlining {
  call int32 Size<int8>()  call int32 Size<int64>()  add  ret
}

.method static void Main() {
  .entrypoint
  nop
  call int32 Test()
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
