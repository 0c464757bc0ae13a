// known bug: mono-division-overflow-class
// symptom: `div` of the least int32 by a computed -1 throws `DivideByZeroException`.
// section: III.3.31, de facto
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.1
    stloc.0
    .try {
      ldc.i4 -2147483648
      ldloc.0
      ldc.i4.2
      sub
      div
      leave IL_0020
    } catch [mscorlib]System.DivideByZeroException {
      leave IL_0020
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave IL_0020
    }
  IL_0020:
    ret
  }
}
