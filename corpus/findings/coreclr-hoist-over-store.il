// known bug: coreclr-hoist-over-store
// symptom: An operation that throws is hoisted out of a loop, above a store that is read after the handler.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    call void Program::Endless()
    call void Program::Tested()
    ret
  }

  .method public static void Endless() noinlining {
    .locals init ([0] int32, [1] int32)
    .try {
      ldc.i4.0
      stloc.1
    IL_0002:
      ldc.i4.1
      stloc.0
      ldloc.1
      ldc.i4.1
      sub.ovf.un
      pop
      br IL_0002
    } catch [mscorlib]System.Object {
      pop
      leave IL_0013
    }
  IL_0013:
    ldloc.0
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public static void Tested() noinlining {
    .locals init ([0] int32, [1] int32)
    .try {
      ldc.i4.0
      stloc.0
    IL_0002:
      ldc.i4.1
      stloc.1
      ldc.i4.0
      conv.i
      ldc.i4.0
      conv.i
      div
      pop
      ldloc.0
      brfalse IL_0002
      leave IL_001b
    } catch [mscorlib]System.Object {
      pop
      leave IL_001b
    }
  IL_001b:
    ldloc.1
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
