// known bug: coreclr-mask-tested-against-constant
// variant: The mask is a `Vector<T>`, and `Equals` is called on it.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32> f1

  .method public hidebysig static void Main() {
    .entrypoint
    call int32 Program::M1()
    pop
    ret
  }

  .method public hidebysig static int32 M1() {
    .locals init ([0] valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>)
    ldsfld valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32> Program::f1
    ldsfld valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32> Program::f1
    call valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0> [System.Private.CoreLib]System.Numerics.Vector::LessThanOrEqual<int32>(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>, valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!!0>)
    stloc.0
    ldloca.s 0
    ldc.i4.1
    newobj instance void valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>::.ctor(!0)
    call instance bool valuetype [System.Private.CoreLib]System.Numerics.Vector`1<int32>::Equals(valuetype [System.Private.CoreLib]System.Numerics.Vector`1<!0>)
    ret
  }
}
