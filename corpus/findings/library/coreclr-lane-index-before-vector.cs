using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    public static void Main()
    {
        Vector256<double> v1 = default(Vector256<double>);
        int v2 = 0;
        Vector256<double> v0 = Vector256.WithElement<double>(Vector256.WithUpper<double>(v1, Vector128.Create((double)M1(ref v2), 0.0)), (int)((long)v2 + 1L), 0.0);
        Console.WriteLine(BitConverter.DoubleToInt64Bits(Unsafe.As<Vector256<double>, double>(ref Unsafe.AddByteOffset(ref v0, (nint)16))));
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static long M1(ref int a0)
    {
        a0 = 1;
        return 1;
    }
}
