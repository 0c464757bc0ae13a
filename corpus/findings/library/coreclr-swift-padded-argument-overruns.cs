using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential, Size = 24)]
public unsafe struct T1
{
    public int f1;
}

public unsafe class Program
{
    public static long f2;
    [ThreadStatic] public static T1 f3;

    public static void Main()
    {
        T1 v0 = default(T1);
        T1 v1 = default(T1);
        T1 v2 = default(T1);
        T1 v3 = default(T1);
        ((delegate* unmanaged[Swift]<int, double, int, int, uint, T1, T1, T1, T1, int, long, int>)(delegate* unmanaged[Swift]<int, double, int, int, int, T1, T1, T1, T1, int, long, int>)(&M2))(0, 0.0, 0, 0, 0, v3, v2, v1, v0, 0, 1);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static long M1(long a0, T1 a1)
    {
        return 0;
    }

    [UnmanagedCallersOnly(CallConvs = new[] { typeof(CallConvSwift) })]
    public static int M2(int a0, double a1, int a2, int a3, int a4, T1 a5, T1 a6, T1 a7, T1 a8, int a9, long a10)
    {
        a8 = f3;
        Console.WriteLine(M1(f2, a8) + a10);
        return 0;
    }
}
