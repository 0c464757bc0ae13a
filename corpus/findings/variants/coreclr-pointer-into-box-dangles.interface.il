// known bug: coreclr-pointer-into-box-dangles
// variant: An interface method returns the pointer.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public interface abstract I1 {
  .method public hidebysig newslot abstract virtual instance valuetype [System.Private.CoreLib]System.Numerics.Vector3& M1() {}
}

.class public sequential sealed T2 extends [mscorlib]System.ValueType
    implements I1 {
  .field public valuetype [System.Private.CoreLib]System.Numerics.Vector4 f1

  .method public hidebysig virtual instance valuetype [System.Private.CoreLib]System.Numerics.Vector3& M1() {
    ldarg.0
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call valuetype [System.Private.CoreLib]System.Numerics.Vector3& Program::M3()
    call void Program::M2()
    ldind.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static void M2() noinlining {
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.Numerics.Vector3& M3() noinlining {
    .locals init ([0] valuetype T2)
    ldloc.0
    box T2
    callvirt instance valuetype [System.Private.CoreLib]System.Numerics.Vector3& I1::M1()
    ret
  }
}
