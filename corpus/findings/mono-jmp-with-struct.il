// known bug: mono-jmp-with-struct
// symptom: `jmp` loses a struct argument that is on the stack.
// section: III.3.37
// wrong on: mono 6.8.0.105
// avoid: jmp
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .field public uint32 f1
  .field public uint32 f2
  .field public uint32 f3
  .field public uint32 f4
  .field public uint32 f5
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() noinlining {
    .entrypoint
    .locals init ([0] valuetype T1)
    ldloc.0
    ldc.i8 0
    ldc.i4.0
    call valuetype T1 Program::M2(valuetype T1, int64, int32)
    ldfld uint32 T1::f1
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static valuetype T1 M1(valuetype T1, int64, int32) {
    ldarg.0
    ret
  }

  .method public hidebysig static valuetype T1 M2(valuetype T1, int64, int32) {
    jmp valuetype T1 Program::M1(valuetype T1, int64, int32)
  }
}
