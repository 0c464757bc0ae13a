using System;
using System.Runtime.CompilerServices;

public unsafe interface I1
{
    ref long M1();
}

public unsafe struct T2 : I1
{
    public long f1;

    public ref long M1()
    {
        return ref this.f1;
    }
}

public unsafe class Program
{
    public static void Main()
    {
        ref long t0 = ref M3();
        M2();
        Console.WriteLine(t0);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static void M2()
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static ref long M3()
    {
        T2 v0 = default(T2);
        return ref ((I1)(object)v0).M1();
    }
}
