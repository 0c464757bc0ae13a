// known bug: coreclr-pointer-into-box-dangles
// variant: The interface method returns what another does.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance int32& M1() {}
}

.class public sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field public int32 f1

  .method public hidebysig virtual instance int32& M2() {
    .override method instance int32& I1::M1()
    ldarg.0
    ldflda int32 T2::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call int32& Program::M4()
    call void Program::M3()
    ldobj int32
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static void M3() noinlining {
    ret
  }

  .method public hidebysig static int32& M4() noinlining {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance int32& I1::M1()
    ret
  }
}
