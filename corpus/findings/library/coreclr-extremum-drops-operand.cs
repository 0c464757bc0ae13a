using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class T1
{
    public static readonly Vector128<double> f1;

    static T1()
    {
        Console.WriteLine(0L);
    }
}

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector128.MinMagnitude<double>(T1.f1, Vector128<double>.AllBitsSet);
    }
}
