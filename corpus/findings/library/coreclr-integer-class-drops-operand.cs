using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector256.IsPositiveInfinity<int>(((Vector256<int>[])null)[0]);
        Console.WriteLine(0L);
        _ = ((int[])null)[0];
    }
}
