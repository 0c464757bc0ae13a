// The runtime chooses an `auto` layout (ECMA-335 II.10.1.2). Ours has the sizes of .NET 10, as has an inline array.
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly extern System.Runtime { .ver 8:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly struct_sizes { }

.class auto sealed Small extends [mscorlib]System.ValueType { .field int16 a  .field int8 b }
.class auto sealed Scalars extends [mscorlib]System.ValueType { .field int32 a  .field char b  .field float32 c }
.class auto sealed Structs extends [mscorlib]System.ValueType { .field valuetype Small a  .field valuetype Small b  .field valuetype Small c }
.class sequential sealed Three<T> extends [mscorlib]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00)
  .field public !0 first
}
.class Holder { .field public static valuetype Three<object> kept }

.method static void Show(int32 v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(int32)  ret }
.method static object& Last()
{
  ldsflda valuetype Three<object> Holder::kept  ldflda !0 valuetype Three<object>::first
  sizeof object  ldc.i4.2  mul  add  ret
}
.method static void Keep() noinlining { call object& Last()  ldc.i4.7  box int32  stind.ref  ret }

.method static void Main()
{
  .entrypoint
  sizeof Small  call void Show(int32)
  sizeof Scalars  call void Show(int32)
  sizeof Structs  call void Show(int32)
  sizeof valuetype Three<int16>  call void Show(int32)
  call void Keep()  call void [mscorlib]System.GC::Collect()
  call object& Last()  ldind.ref  call void [mscorlib]System.Console::WriteLine(object)
  ret
}
