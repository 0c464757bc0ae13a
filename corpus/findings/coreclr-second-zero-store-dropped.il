// known bug: coreclr-second-zero-store-dropped
// symptom: A store of zero after a `try` is dropped, though a handler has changed the local through its address.
// section: III.3.63
// wrong on: coreclr 6.0.36 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    .try {
      ldnull
      ldc.i4.0
      ldelema uint32
      leave.s IL_0018
    } catch [mscorlib]System.Object {
      pop
      ldloca.s 0
      call int32& Program::M1(int32&)
      dup
      ldind.i4
      ldc.i4.1
      add
      stind.i4
      leave.s IL_0018
    }
  IL_0018:
    ldc.i4.0
    stloc.0
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static int32& M1(int32&) {
    ldarg.0
    ret
  }
}
