// known bug: coreclr-initblk-leaves-garbage
// symptom: After `initblk`, a `uint8` local is loaded with the bytes after it.
// section: III.3.43
// wrong on: coreclr 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] uint8)
    call void Program::M1()
    ldloca.s 0
    ldc.i4.1
    ldc.i4.1
    initblk
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public static void M1() noinlining {
    ret
  }
}
