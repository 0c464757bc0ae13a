using System;
using System.Numerics;
using System.Runtime.CompilerServices;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Unsafe.SkipInit(out Vector<float> v1);
        long t0;
        Vector<float> v0 = new Vector<float>(1.0f) + (v1 ^ Vector.IsZero<float>(new Vector<float>(0.0f)));
        if ((double)(*(float*)(&v0)) == 0.0)
        {
            t0 = 1L;
        }
        else
        {
            t0 = 0L;
        }
        Console.WriteLine(t0);
    }
}
