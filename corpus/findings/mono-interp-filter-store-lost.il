// known bug: mono-interp-filter-store-lost
// symptom: A filter's store through a pointer to a local is lost.
// section: III.3.34
// wrong on: mono:interp 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] int32, [1] int32&)
    ldloca.s 0
    stloc.1
    .try {
      ldc.i8 0
      ldc.i8 1
      sub.ovf.un
      leave IL_002b
    } filter {
      ldnull
      cgt.un
      ldloc.1
      dup
      ldind.i4
      ldc.i4.1
      add
      stind.i4
      endfilter
    } /* handler */ {
      leave IL_002b
    }
  IL_002b:
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
