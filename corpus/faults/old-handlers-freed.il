// A frame catches its exception after a deeper call has made the method hot.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32 depth) noinlining {
  .try {
    ldarg depth  brfalse deepest
    ldarg depth  ldc.i4.1  sub  call int32 Test(int32)  pop
    deepest: ldnull  throw
  } catch [mscorlib]System.NullReferenceException {
    pop  leave done
  }
  done: ldarg depth  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.3  call int32 Test(int32)  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
