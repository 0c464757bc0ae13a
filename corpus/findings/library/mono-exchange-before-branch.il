// known bug: mono-exchange-before-branch
// symptom: A sum with the result of `Interlocked.CompareExchange` is wrong if a branch comes between the two.
// section: None
// wrong on: mono 6.8.0.105
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    .locals init ([0] object, [1] int32, [2] int32)
    ldloca.s 2
    ldloc.1
    ldloc.1
    call int32 [mscorlib]System.Threading.Interlocked::CompareExchange(int32&, int32, int32)
    ldloca.s 0
    ldloc.1
    brtrue.s IL_0015
    newobj instance void [mscorlib]System.Object::.ctor()
    br.s IL_0016
  IL_0015:
    ldnull
  IL_0016:
    stobj object
    conv.i8
    ldloc.0
    ldnull
    ceq
    conv.i8
    add
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
