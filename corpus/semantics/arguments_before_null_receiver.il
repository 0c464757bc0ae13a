// The arguments of a call are evaluated before its receiver is tested for null. For a generic virtual method,
// .NET 10.0.12 tests the receiver first, with or without optimisation.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly test {}

.class public interface abstract I {
  .method public hidebysig newslot abstract virtual instance void M<T>(int32) {}
}

.class public Program extends [mscorlib]System.Object {
  .method static void Main() {
    .entrypoint
    .try {
      ldnull
      ldc.i4.0  ldc.i4.0  div.un
      callvirt instance void I::M<int16>(int32)
      leave done
    } catch [mscorlib]System.DivideByZeroException {
      pop  ldstr "DivideByZero"  call void [mscorlib]System.Console::WriteLine(string)  leave done
    } catch [mscorlib]System.NullReferenceException {
      pop  ldstr "NullReference"  call void [mscorlib]System.Console::WriteLine(string)  leave done
    }
  done:
    ret
  }
}
