// known bug: coreclr-pointer-into-box-dangles
// variant: The struct has an explicit layout.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance uint64& M1() {}
}

.class public explicit sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field [0] public uint64 f1

  .method public hidebysig virtual instance uint64& M1() {
    ldarg.0
    ldflda uint64 T2::f1
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call uint64& Program::M3()
    call void Program::M2()
    ldobj uint64
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M2() noinlining {
    ret
  }

  .method public hidebysig static uint64& M3() noinlining {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance uint64& I1::M1()
    ret
  }
}
