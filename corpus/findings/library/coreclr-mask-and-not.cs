using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector512<double> v1 = default(Vector512<double>);
        Vector512<double> v0 = Avx512DQ.AndNot(Vector512.IsZero<double>(Vector512.Create<double>(0.0)), Avx512F.CompareNotGreaterThan(v1, v1));
        Console.WriteLine(BitConverter.DoubleToInt64Bits(*(double*)(&v0)));
    }
}
