using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    public static void Main()
    {
        M2();
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static Vector512<double> M1()
    {
        Vector512<double> v0 = default(Vector512<double>);
        return v0;
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static void M2()
    {
        Vector512<double> v0 = M3();
        Console.WriteLine(*(long*)(&v0));
    }

    public static Vector512<double> M3()
    {
        Vector512<double> v0 = default(Vector512<double>);
        M1();
        return Avx512F.BroadcastVector256ToVector512((double*)(&v0));
    }
}
