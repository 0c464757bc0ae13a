using System;
using System.Runtime.CompilerServices;

public struct T1
{
    public uint f1;
    public uint f2;
    public uint f3;
    public uint f4;
    public uint f5;
}

public class Program
{
    public static void Main()
    {
        M2(1);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static void M1(T1 a0)
    {
        Console.WriteLine((int)a0.f2);
    }

    public static void M2(int a0)
    {
        Unsafe.SkipInit(out T1 v0);
        v0.f2 += 1;
        M1(v0);
        if ((a0 & 3) != 0)
        {
            M2(a0 + 1);
        }
    }
}
