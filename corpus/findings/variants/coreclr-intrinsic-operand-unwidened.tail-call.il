// known bug: coreclr-intrinsic-operand-unwidened
// variant: The operand is a narrowed argument of a method that a tail call reaches.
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
  .field public static native int f1

  .method public hidebysig static void Main() {
    .entrypoint
    call int32 Program::M2()
    pop
    ldsfld native int Program::f1
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }

  .method public hidebysig static int32 M1(int64) {
    ldsflda native int Program::f1
    ldarg.0
    conv.i4
    call void [System.Private.CoreLib]System.Threading.Volatile::Write(native int&, native int)
    ldc.i4.0
    ret
  }

  .method public hidebysig static int32 M2() {
    ldc.i8 -4611686018427387904
    tail.
    call int32 Program::M1(int64)
    ret
  }
}
