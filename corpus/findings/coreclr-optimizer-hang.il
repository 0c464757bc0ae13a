// known bug: coreclr-optimizer-hang
// symptom: The JIT never finishes a sum of constants, a variable and a length.
// section: III.3.1
// wrong on: coreclr 8.0.0
// fixed in: 10.0.12
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldc.i4.0
    call void Program::M1(int32)
    ret
  }

  .method public hidebysig static void M1(int32) noinlining {
    .locals init ([0] int32, [1] int32[])
    ldarg.0
    ldloc.0
    ldc.i4 -536870912
    add
    ldloc.0
    sub
    ldloc.1
    ldlen
    conv.u4
    add
    ldc.i4 -1776080515
    add
    add
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
