// An instance of a generic method keeps its own code when another becomes hot.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test<T>() noinlining {
  sizeof !!0  ret
}

.method static void Main() {
  .entrypoint
  call int32 Test<int8>()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test<int8>()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test<int8>()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test<int64>()  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
