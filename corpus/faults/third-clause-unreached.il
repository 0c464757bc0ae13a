// The third clause from the inside catches the exception.
.assembly extern mscorlib {}
.assembly test {}

.method static int32 Test(int32) noinlining {
  .try {
    ldc.i4.1  ldarg.0  div.un  starg 0  leave done
  } catch [mscorlib]System.InvalidCastException {
    pop  ldc.i4.1  starg 0  leave done
  } catch [mscorlib]System.NullReferenceException {
    pop  ldc.i4.2  starg 0  leave done
  } catch [mscorlib]System.DivideByZeroException {
    pop  ldc.i4.3  starg 0  leave done
  }
done:
  ldarg.0  ret
}

.method static void Main() {
  .entrypoint
  ldc.i4.0
  call int32 Test(int32)
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
