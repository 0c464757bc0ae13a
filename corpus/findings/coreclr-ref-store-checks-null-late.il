// known bug: coreclr-ref-store-checks-null-late
// symptom: `ldflda` on null throws only after the call whose result is stored in the field.
// section: III.4.11
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Cell extends [mscorlib]System.Object {
  .field public int64 count
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .try {
      ldnull
      call void Program::Put(class Cell)
      leave Done
    } catch [mscorlib]System.NullReferenceException {
      pop
      ldstr "threw"
      call void [mscorlib]System.Console::WriteLine(string)
      leave Done
    }
  Done:
    ret
  }

  .method public static void Put(class Cell) noinlining {
    ldarg.0
    ldflda int64 Cell::count
    call int64 Program::Make()
    stind.i8
    ret
  }

  .method public static int64 Make() noinlining {
    ldstr "made"
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i8 1
    ret
  }
}
