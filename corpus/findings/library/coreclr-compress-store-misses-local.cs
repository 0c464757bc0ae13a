using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(string a0)
    {
        M2();
        Console.Write(a0);
    }

    public static void Main()
    {
        M1(null);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.Synchronized)]
    public static void M2()
    {
        Vector128<double> v0 = Vector128.Create(0.0);
        Avx512F.VL.CompressStore((double*)(&v0), Vector128.Create(-1.0), Vector128.Create(1.0));
    }
}
