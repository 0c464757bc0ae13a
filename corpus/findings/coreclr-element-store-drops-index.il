// known bug: coreclr-element-store-drops-index
// symptom: A store of null in a new array of references drops the exception of an index whose value is known.
// section: III.4.27
// wrong on: coreclr 10.0.12
// corpus: throws System.NullReferenceException
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}

.class public T1 extends [mscorlib]System.Object {
  .field public int32 f1
}

.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public hidebysig static void Main() {
    .entrypoint
    call void Program::M1()
    ret
  }

  .method public hidebysig static void M1() {
    .locals init ([0] object, [1] class T1)
    ldc.i4.1
    newarr object
    dup
    ldc.i4.0
    ldnull
    stelem.ref
    dup
    ldc.i4.1
    ldloc.1
    br.s IL_0010
    ldnull
  IL_0010:
    ldfld int32 T1::f1
    ldc.i4.m1
    or
    add
    ldloc.0
    stelem.ref
    pop
    ret
  }
}
