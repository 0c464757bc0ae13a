// known bug: coreclr-returned-struct-store-lost
// symptom: In a `try`, a struct that a call returns in two registers is not stored if another such call follows, so the handler sees the old value.
// section: III.3.63
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public int64 f1
  .field public int64 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static valuetype T1 M1() noinlining {
    .locals init ([0] valuetype T1)
    ldloc.0
    ret
  }

  .method public static valuetype T1 M2() noinlining {
    ldnull
    throw
  }

  .method public static void Main() {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloca.s 0
    ldc.i8 1
    stfld int64 T1::f1
    .try {
      call valuetype T1 Program::M1()
      stloc.0
      call valuetype T1 Program::M2()
      stloc.0
      leave IL_0033
    } catch [mscorlib]System.Object {
      pop
      ldloca.s 0
      ldfld int64 T1::f1
      call void [mscorlib]System.Console::WriteLine(int64)
      leave IL_0033
    }
  IL_0033:
    ret
  }
}
