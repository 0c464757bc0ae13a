// A handler reads a float, after a callee has used the registers.
.assembly extern mscorlib {}
.assembly test {}

.method static void Throw(float64, float64) noinlining {
  ldnull  throw
}

.method static float64 Test(float64) noinlining {
  .try {
    ldc.r8 1.0  ldc.r8 2.0  call void Throw(float64, float64)  leave done
  } catch [mscorlib]System.Exception {
    pop  leave done
  }
done:
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.r8 2.5
  call float64 Test(float64)
  call void [mscorlib]System.Console::WriteLine(float64)
  ret
}
