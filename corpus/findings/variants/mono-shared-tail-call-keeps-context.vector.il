// known bug: mono-shared-tail-call-keeps-context
// variant: One of the type arguments is a vector, as ARM64 needs.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void M1() {
    .locals init ([0] valuetype [mscorlib]System.Numerics.Vector`1<float64>)
    call !!0 Program::M2<valuetype [mscorlib]System.Numerics.Vector`1<float64>>()
    pop
    call !!0 Program::M3<valuetype [mscorlib]System.Numerics.Vector`1<float64>>()
    stloc.0
    ldloca.s 0
    ldind.r8
    call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64)
    call void [mscorlib]System.Console::WriteLine(int64)
    call !!0 Program::M3<float64>()
    pop
    ret
  }

  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    call void Program::M1()
    ret
  }

  .method public hidebysig static !!0 M2<U>() noinlining {
    .locals init ([0] !!0)
    ldloc.0
    ret
  }

  .method public hidebysig static !!0 M3<U>() {
    tail.
    call !!0 Program::M2<!!0>()
    ret
  }
}
