// Each access to a class whose constructor failed throws.
.assembly extern mscorlib {}
.assembly test {}

.class public Doomed extends [mscorlib]System.Object {
  .field public static int32 x
  .method static specialname rtspecialname void .cctor() { ldnull  throw }
}

.method static int32 Test() noinlining {
  .locals init (int32 result)
  .try {
    ldsfld int32 Doomed::x  stloc result  leave done
  } catch [mscorlib]System.TypeInitializationException {
    pop  ldc.i4.m1  stloc result  leave done
  }
  done: ldloc result  ret
}

.method static void Main() {
  .entrypoint
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  call int32 Test()  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
