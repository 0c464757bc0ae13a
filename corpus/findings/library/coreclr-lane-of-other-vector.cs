using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public unsafe sealed class Program
{
    public static Vector128<double>[] f1;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        f1 = new Vector128<double>[1];
        M1(1);
        Vector128<double> v0 = f1[0];
        Console.WriteLine(BitConverter.DoubleToInt64Bits(*(double*)(&v0)));
    }

    public static void M1(long a0)
    {
        Vector128.WithElement<double>(Vector128.Create(0.0, 0.0), (int)a0, 0.0);
        f1[0] = Vector128.WithElement<double>(Vector128<double>.One, (int)a0, 0.0);
    }
}
