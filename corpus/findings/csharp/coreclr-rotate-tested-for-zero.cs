using System;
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
        Console.WriteLine(((long)((ulong)a0 >> 31) ^ ((long)a0 << 33)) != 0 ? 0 : -1);
    }
}
