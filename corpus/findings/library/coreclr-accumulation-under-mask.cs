using System;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    public static Vector128<int> f1;

    public static void Main()
    {
        Vector128<int> v0 = Avx512F.VL.BlendVariable(f1, AvxVnni.MultiplyWideningAndAddSaturate(Vector128.Create(0, 1, 0, 0), Vector128.Create((byte)0), Vector128.Create<sbyte>((sbyte)0)), Vector128.Create(0));
        Console.WriteLine(*(long*)(&v0));
    }
}
