// Conversions of a bare variable, in the places where C++ could take their translation for a type or a declaration.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly cast_chains {}
.class Program extends [mscorlib]System.Object {
  .method static void Main() {
    .entrypoint
    .locals init (int8 small, native int mask, int16 exposed)
    ldc.i4.5  stloc small
    ldc.i4 255  conv.i  stloc mask
    ldloca exposed  ldc.i4.7  stind.i2
    ldloc exposed  pop
    ldloc exposed  conv.i8  pop
    ldloc small  conv.i  not  ldloc mask  and  conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ldloc small  conv.r8  neg  ldloc exposed  conv.r8  sub  conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
