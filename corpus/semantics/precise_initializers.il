// Without `beforefieldinit`, a static constructor runs exactly at first use (ECMA-335 I.8.9.5).
.assembly extern mscorlib { .ver 4:0:0:0 .publickeytoken = (B7 7A 5C 56 19 34 E0 89) }
.assembly precise_initializers { }

.method static void Show(string v) { ldarg.0  call void [mscorlib]System.Console::WriteLine(string)  ret }

.class Loaded extends [mscorlib]System.Object
{
  .field public static int32 number
  .method specialname rtspecialname static void .cctor() { ldstr "Loaded"  call void Show(string)  ret }
}

.class Stored extends [mscorlib]System.Object
{
  .field public static int32 number
  .method specialname rtspecialname static void .cctor() { ldstr "Stored"  call void Show(string)  ret }
}

.class Called extends [mscorlib]System.Object
{
  .field public static int32 number
  .method specialname rtspecialname static void .cctor() { ldstr "Called"  call void Show(string)  ret }
  .method public static void Nothing() { ret }
}

.class sealed Value extends [mscorlib]System.ValueType
{
  .field public static int32 number
  .method specialname rtspecialname static void .cctor() { ldstr "Value"  call void Show(string)  ret }
  .method public instance void Nothing() { ret }
}

.class Unused extends [mscorlib]System.Object
{
  .field public static int32 number
  .method specialname rtspecialname static void .cctor() { ldstr "Unused"  call void Show(string)  ret }
}

.method static int32 Operand() { ldstr "operand"  call void Show(string)  ldc.i4.1  ret }

.method static void Main()
{
  .entrypoint
  .locals init (valuetype Value v)
  ldstr "start"  call void Show(string)
  ldsfld int32 Loaded::number  pop
  ldsfld int32 Loaded::number  pop
  call int32 Operand()  stsfld int32 Stored::number
  call void Called::Nothing()
  ldloca v  call instance void Value::Nothing()
  ldc.i4.0  brfalse done
  ldsfld int32 Unused::number  pop
done:
  ret
}
