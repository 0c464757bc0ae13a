using System;
using System.Runtime.CompilerServices;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        short v0 = 0;
        Unsafe.InitBlock(&v0, 255, 2);
        Console.WriteLine((int)v0);
    }
}
