// known bug: coreclr-span-index-before-receiver
// variant: The span is of constant data.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly extern System.Private.CoreLib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public sequential sealed T1 extends [mscorlib]System.ValueType {
  .pack 4
  .size 12
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static initonly valuetype T1 f1 at data9

  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<uint32>, [1] int32)
    ldtoken field valuetype T1 Program::f1
    call valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<!!0> [System.Private.CoreLib]System.Runtime.CompilerServices.RuntimeHelpers::CreateSpan<uint32>(valuetype [System.Private.CoreLib]System.RuntimeFieldHandle)
    stloc.0
    ldloca.s 0
    ldloca.s 1
    call valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<uint32>& Program::M1(valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<uint32>&, int32&)
    ldloc.1
    ldc.i4.1
    and
    call instance !0& modreq([System.Private.CoreLib]System.Runtime.InteropServices.InAttribute) valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<uint32>::get_Item(int32)
    ldobj uint32
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method public hidebysig static valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<uint32>& M1(valuetype [System.Private.CoreLib]System.ReadOnlySpan`1<uint32>&, int32&) noinlining nooptimization {
    ldarg.1
    ldc.i4.1
    stind.i4
    ldarg.0
    ret
  }
}

.data data9 = bytearray (31 0A BB 23 3D 1F 7A 3E 3C CB 28 3C)
