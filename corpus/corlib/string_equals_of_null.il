// `call` does not check its receiver, but the method reads it.
.assembly extern mscorlib {}
.assembly string_equals_of_null {}
.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldnull
      ldstr ""
      call instance bool [mscorlib]System.String::Equals(string)
      call void [mscorlib]System.Console::WriteLine(bool)
      leave.s done
    } catch [mscorlib]System.NullReferenceException {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave.s done
    }
  done:
    ret
  }
}
