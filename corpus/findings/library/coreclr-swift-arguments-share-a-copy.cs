using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

public unsafe struct T1
{
    public int f1;
    public int f2;
    public int f3;
}

public unsafe struct T2
{
    public long f4;
    public sbyte f5;
    public float f6;
    public T1 f7;
}

public unsafe class Program
{
    public static void Main()
    {
        Unsafe.SkipInit(out T2 v0);
        Unsafe.SkipInit(out T1 v1);
        Unsafe.SkipInit(out T1 v2);
        Unsafe.SkipInit(out T2 v3);
        Unsafe.SkipInit(out T2 v4);
        v4.f5 = 1;
        ((delegate* unmanaged[Swift]<int, uint, T2, T2, ulong, ulong, T1, T1, T2, T1>)(delegate* unmanaged[Swift]<int, int, T2, T2, long, long, T1, T1, T2, T1>)(&M4))(0, 0, v4, v3, 0, 0, v2, v1, v0);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static long M1(long a0, T2 a1)
    {
        Console.WriteLine((int)a1.f5);
        return 0;
    }

    [UnmanagedCallersOnly(CallConvs = new[] { typeof(CallConvSwift) })]
    public static T1 M2(int a0, byte a1, int a2, int a3, long a4, float a5, T1 a6, int a7, T2 a8, T1 a9, T2 a10, long a11, T2 a12)
    {
        a8.f5 = 0;
        M1(M1(0, a8), a10);
        return a6;
    }

    public static T1 M3(T2 a0, T2 a1)
    {
        Unsafe.SkipInit(out T2 v0);
        Unsafe.SkipInit(out T1 v1);
        Unsafe.SkipInit(out T1 v2);
        return ((delegate* unmanaged[Swift]<int, byte, int, int, ulong, float, T1, int, T2, T1, T2, long, T2, T1>)(delegate* unmanaged[Swift]<int, byte, int, int, long, float, T1, int, T2, T1, T2, long, T2, T1>)(&M2))(0, 0, 0, 0, 0, 0.0f, v2, 0, a0, v1, a1, 0, v0);
    }

    [UnmanagedCallersOnly(CallConvs = new[] { typeof(CallConvSwift) })]
    public static T1 M4(int a0, int a1, T2 a2, T2 a3, long a4, long a5, T1 a6, T1 a7, T2 a8)
    {
        return M3(a2, a2);
    }
}
