using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public unsafe class Program
{
    public static void Main()
    {
        M1(0);
    }

    public static void M1(int a0)
    {
        Unsafe.SkipInit(out long v0);
        Vector256<int> v1 = Vector256.NarrowWithSaturation(Vector256.Create(v0, 1L, 0L, 0L) - (Vector256.Create(0L, 0L, 0L, 1L) * Vector256.Create(0L, 0L, 0L, (long)a0)), Vector256.Create(0L));
        Console.WriteLine(*(long*)(&v1));
    }
}
