using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    public static Vector256<double> f1;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Console.WriteLine(Vector256.IsPositive<double>(f1) != Vector256<double>.One ? 1 : 0);
    }
}
