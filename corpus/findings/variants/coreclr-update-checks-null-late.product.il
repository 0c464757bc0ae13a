// known bug: coreclr-update-checks-null-late
// variant: The operand is a checked product.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .method public hidebysig static void M1(native int) {
    .locals init ([0] class T2)
    .try {
      ldloc.0
      ldflda native int T2::f1
      dup
      ldind.i
      ldarg.0
      ldc.i4.m1
      conv.i
      mul.ovf.un
      add
      stind.i
      leave.s IL_001a
    } catch [mscorlib]System.OverflowException {
      leave.s IL_001a
    } catch [mscorlib]System.Object {
      ldc.i4.0
      call void [mscorlib]System.Console::WriteLine(int32)
      leave.s IL_001a
    }
  IL_001a:
    ret
  }
}

.class public T2 extends [mscorlib]System.Object {
  .field public native int f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    ldc.i4.m1
    conv.i
    call void T1::M1(native int)
    ret
  }
}
