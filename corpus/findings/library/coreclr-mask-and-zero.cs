using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Unsafe.SkipInit(out Vector512<float> v1);
        Vector512<float> v0 = Vector512.IsZero<float>(v1) & Vector512.IsNegativeInfinity<float>(Vector512<float>.One);
        Console.WriteLine(BitConverter.DoubleToInt64Bits((double)(*(float*)(&v0))));
    }
}
