using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(string a0, int a1)
    {
        int v0 = 0;
        Vector256<float> v1 = default(Vector256<float>);
        Vector256<float> v2 = Avx512DQ.VL.Classify(v1, (byte)(v0 & 1));
        Console.WriteLine(BitConverter.DoubleToInt64Bits((double)(*(float*)(&v2))));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        M1(null, -1);
    }
}
