// known bug: coreclr-pointer-into-box-dangles
// variant: The method overrides one that has a body in its interface.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig virtual instance float64& M1() {
    .locals init ([0] float64)
    ldloca.s 0
    ret
  }
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field public float64 f1

  .method public hidebysig virtual instance float64& M2() {
    .override method instance float64& I1::M1()
    ldarg.0
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M3()
    ret
  }

  .method public hidebysig static void M3() noinlining nooptimization {
    call float64& Program::M5()
    call void Program::M4()
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M4() {
    ret
  }

  .method public hidebysig static float64& M5() {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance float64& I1::M1()
    ret
  }
}
