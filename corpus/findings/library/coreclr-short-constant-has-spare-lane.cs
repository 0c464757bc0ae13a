using System;
using System.Numerics;
using System.Runtime.CompilerServices;

public class Program
{
    public static Vector3 f1;

    public static void Main()
    {
        f1 = Vector3.NegativeInfinity;
        Console.WriteLine(M1());
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static bool M1()
    {
        Vector3 v0 = f1;
        f1 = Vector3.NegativeInfinity;
        return f1 != v0;
    }
}
