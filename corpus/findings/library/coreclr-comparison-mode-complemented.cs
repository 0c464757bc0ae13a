using System;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    public static void Main()
    {
        Vector512<double> v1 = default(Vector512<double>);
        Vector512<double> v0 = ~Avx512F.Compare(Vector512.Create(0.0), v1, (FloatComparisonMode)28);
        Console.WriteLine(BitConverter.DoubleToInt64Bits(*(double*)(&v0)));
    }
}
