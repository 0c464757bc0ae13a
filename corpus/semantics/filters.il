// An exception inside a filter makes it false. A `finally` block that throws replaces the exception, and the
// method whose filter had accepted the first one goes on with its stack as it was (ECMA-335 I.12.4.2.5).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly filters { }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }
.method static void ShowType(object v)
{
  ldarg.0  callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
  call void [mscorlib]System.Console::WriteLine(object)  ret
}

.method static int32 Throw()
{
  .try { newobj instance void [mscorlib]System.Exception::.ctor()  throw }
  finally { ldstr "finally in filter"  call void Show(string)  endfinally }
}

.method static void FilterThrows()
{
  .try {
    .try { ldc.i4.1  ldc.i4.0  div  pop  leave done }
    filter { pop  call int32 Throw()  endfilter } { pop  ldstr "wrong"  call void Show(string)  leave done }
  } catch [mscorlib]System.Exception { call void ShowType(object)  leave done }
done:
  ret
}

.method static int32 Replace()
{
  .try {
    .try { newobj instance void [mscorlib]System.Exception::.ctor()  throw }
    finally { ldnull  throw }
  } catch [mscorlib]System.NullReferenceException { pop  leave done }
done:
  ldc.i4.1  ret
}

.method static void GoesOn(int32 v)
{
  .try { ldarg.0  ldarg.0  ldc.i4.3  mul  call int32 Replace()  add  add  call void Show(int32)  leave done }
  filter { pop  ldc.i4 -50  starg v  ldarg.0  neg  dup  div  endfilter }
  { pop  ldstr "wrong"  call void Show(string)  leave done }
done:
  ret
}

.method static void CatchInsideFinally()
{
  .try {
    .try { newobj instance void [mscorlib]System.Exception::.ctor()  throw }
    finally {
      .try { .try { leave inner } finally { ldnull  throw } }
      catch [mscorlib]System.NullReferenceException { call void ShowType(object)  leave inner }
    inner:
      endfinally
    }
  } catch [mscorlib]System.Exception { call void ShowType(object)  leave done }
done:
  ret
}

.method static void Main()
{
  .entrypoint
  call void FilterThrows()
  ldc.i4 100  call void GoesOn(int32)
  call void CatchInsideFinally()
  ret
}
