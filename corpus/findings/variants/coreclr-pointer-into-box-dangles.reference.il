// known bug: coreclr-pointer-into-box-dangles
// variant: It points to a reference.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance class T3& M1() {}
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field public class T3 f1

  .method public hidebysig virtual instance class T3& M1() {
    ldarg.0
    ldflda class T3 T2::f1
    ret
  }
}

.class public T3 extends [mscorlib]System.Object {
  .field public int32 f2
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call class T3& Program::M3()
    call void Program::M2()
    ldobj T3
    brfalse.s IL_0018
    ldnull
    ldfld int32 T3::f2
    pop
  IL_0018:
    ret
  }

  .method public hidebysig static void M2() noinlining nooptimization {
    ret
  }

  .method public hidebysig static class T3& M3() noinlining {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance class T3& I1::M1()
    ret
  }
}
