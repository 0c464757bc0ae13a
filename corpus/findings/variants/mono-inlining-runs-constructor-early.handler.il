// known bug: mono-inlining-runs-constructor-early
// variant: The call is in a handler that never runs.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed T1 extends [mscorlib]System.Object {
  .method public hidebysig static void M1() aggressiveinlining {
    ret
  }

  .method public hidebysig static specialname rtspecialname void .cctor() {
    ldc.i4.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .try {
      leave.s IL_000a
    } catch [mscorlib]System.Object {
      pop
      call void T1::M1()
      leave.s IL_000a
    }
  IL_000a:
    ret
  }
}
