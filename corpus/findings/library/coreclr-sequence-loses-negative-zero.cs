using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static void Main()
    {
        int v0 = 2;
        Console.WriteLine(BitConverter.DoubleToInt64Bits(Vector128.GetElement<double>(Vector128.CreateSequence<double>((double)(v0 + -2) * -1.0, -1.0), 0)));
    }
}
