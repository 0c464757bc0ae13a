using System;
using System.Runtime.CompilerServices;

public unsafe class Program
{
    public static void Main()
    {
        int v1 = 0;
        int[] t0 = new int[2];
        t0[0] = 1;
        Span<int> v0 = new Span<int>(t0);
        Console.WriteLine(M1(ref v0, ref v1)[v1 & 1]);
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static ref Span<int> M1(ref Span<int> a0, ref int a1)
    {
        a1 = 1;
        return ref a0;
    }
}
