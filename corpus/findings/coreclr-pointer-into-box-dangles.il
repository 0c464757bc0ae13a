// known bug: coreclr-pointer-into-box-dangles
// symptom: A box is put on the stack, though a pointer into it is returned.
// section: III.4.1
// wrong on: coreclr 2.1.30 6.0.36 8.0.0 10.0.12
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance int64& M1() {}
}

.class public sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field public int64 f1

  .method public hidebysig virtual instance int64& M1() {
    ldarg.0
    ldflda int64 T2::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call int64& Program::M3()
    call void Program::M2()
    ldobj int64
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M2() noinlining nooptimization {
    ret
  }

  .method public hidebysig static int64& M3() noinlining {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance int64& I1::M1()
    ret
  }
}
