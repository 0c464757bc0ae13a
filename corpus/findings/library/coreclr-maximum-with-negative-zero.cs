using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static double M1(double a0)
    {
        return double.MaxNumber(a0, -0.0);
    }

    public static void Main()
    {
        Console.WriteLine(BitConverter.DoubleToInt64Bits(M1(1.0)));
    }
}
