// known bug: mono-exchange-before-branch
// variant: It is the comparand that is wrong afterwards.
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] int32)
    ldc.i4.1
    newarr int32
    ldc.i4.0
    ldelema int32
    ldloc.0
    ldloc.0
    call int32 [mscorlib]System.Threading.Interlocked::CompareExchange(int32&, int32, int32)
    pop
    ldloc.0
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
