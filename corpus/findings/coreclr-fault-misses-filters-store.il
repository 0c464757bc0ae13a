// known bug: coreclr-fault-misses-filters-store
// symptom: A `fault` handler does not see what an outer filter has stored in a local.
// section: I.12.4.2.5
// wrong on: coreclr 2.1.30 6.0.36
// fixed in: 8.0.0
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .try {
      call void Program::M1()
      leave.s IL_0009
    } catch [mscorlib]System.Object {
      leave.s IL_0009
    }
  IL_0009:
    ret
  }

  .method public hidebysig static void M1() {
    .locals init ([0] int64)
    .try {
      .try {
        ldnull
        ldc.i4.0
        ldelema object
        leave.s IL_0010
      } fault {
        ldloc.0
        call void [mscorlib]System.Console::WriteLine(int64)
        endfinally
      }
    IL_0010:
      leave IL_0026
    } filter {
      ldnull
      ceq
      ldc.i8 1
      stloc.0
      endfilter
    } /* handler */ {
      leave.s IL_0026
    }
  IL_0026:
    ret
  }
}
