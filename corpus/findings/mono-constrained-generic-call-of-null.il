// known bug: mono-constrained-generic-call-of-null
// symptom: A `constrained.` generic virtual call on null, from shared code, throws the wrong exception.
// section: III.2.1
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract I1 {}

.class public sequential sealed T2 extends [mscorlib]System.ValueType
    implements I1 {}

.class public T3`1<T> extends [mscorlib]System.Object {
  .method public hidebysig virtual instance void M1<(I1) U>(!0) {
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .try {
      call void Program::M2<object>()
      leave.s IL_0030
    } catch [mscorlib]System.Object {
      isinst [mscorlib]System.NullReferenceException
      brfalse.s IL_001e
      ldstr "threw NullReferenceException "
      ldc.i8 0
      br.s IL_0028
    IL_001e:
      ldnull
      ldc.i8 0
    IL_0028:
      pop
      call void [mscorlib]System.Console::Write(string)
      leave.s IL_0030
    }
  IL_0030:
    ret
  }

  .method public hidebysig static void M2<U>() {
    .locals init ([0] class T3`1<!!0>, [1] !!0)
    ldloca.s 0
    ldloc.1
    constrained. class T3`1<!!0>
    callvirt instance void class T3`1<!!0>::M1<valuetype T2>(!0)
    ret
  }
}
