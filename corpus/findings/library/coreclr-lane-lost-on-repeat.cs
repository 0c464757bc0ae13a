using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public unsafe abstract class Program
{
    public static long f1;

    public static void Main()
    {
        M2(1);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static long M1(Vector256<short> a0)
    {
        Console.WriteLine(*(long*)(&a0));
        return 0;
    }

    public static void M2(int a0)
    {
        f1 = M1(Vector256.WithElement<short>(Vector256.Create((short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0, (short)0), a0 & 1, (short)1));
    }
}
