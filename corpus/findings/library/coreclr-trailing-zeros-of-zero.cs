using System;
using System.Numerics;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        M1(1);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(int a0)
    {
        Console.WriteLine(BitOperations.TrailingZeroCount((ulong)long.TrailingZeroCount((long)(uint)a0)));
    }
}
