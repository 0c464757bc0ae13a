// ldvirtftn checks for null even where the method is final (ECMA-335 III.4.18). .NET 10 does not.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly test {}

.class public C {
  .method public newslot virtual final instance void F() { ret }
}

.method static void Test(class C) noinlining {
  ldarg.0  ldvirtftn instance void C::F()  pop  ret
}

.method static void Main() {
  .entrypoint
  .try {
    ldnull  call void Test(class C)
    ldstr "returned"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  } catch [mscorlib]System.NullReferenceException {
    pop  ldstr "threw"  call void [mscorlib]System.Console::WriteLine(string)  leave done
  }
done:
  ret
}
