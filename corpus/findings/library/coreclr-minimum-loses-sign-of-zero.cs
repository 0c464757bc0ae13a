using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        long v0 = 0;
        Console.WriteLine(BitConverter.DoubleToInt64Bits(double.Min(-0.0, (double)v0)));
    }
}
