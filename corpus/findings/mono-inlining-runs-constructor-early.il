// known bug: mono-inlining-runs-constructor-early
// symptom: A static constructor runs when a method of its class is inlined, and not when that is called.
// section: II.10.5.3.1
// wrong on: mono 6.8.0.105
// avoid: constructor-calls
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
    ldsfld int64 Program::f1
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static int64 f1

  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i8 1
    stsfld int64 Program::f1
    call void T1::M1()
    ret
  }
}
