// known bug: coreclr-update-checks-null-late
// symptom: An update of a field computes its operand, which throws, before the check for null.
// section: I.12.6.4
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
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
      ldc.i4.m1
      call void Program::Update(class Cell, int32)
      leave IL_002c
    } catch [mscorlib]System.NullReferenceException {
      pop
      ldstr "null"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_002c
    } catch [mscorlib]System.OverflowException {
      pop
      ldstr "overflow"
      call void [mscorlib]System.Console::WriteLine(string)
      leave IL_002c
    }
  IL_002c:
    ret
  }

  .method public static void Update(class Cell, int32) noinlining {
    .locals init ([0] class Cell)
    ldloc.0
    ldflda int64 Cell::count
    dup
    ldind.i8
    ldarg.1
    conv.ovf.u8
    add
    stind.i8
    ret
  }
}
