using System;
using System.Runtime.CompilerServices;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        int v0 = 0;
        byte* t0 = stackalloc byte[8];
        nint v1 = (nint)t0;
        *(long*)v1 = 1;
        Unsafe.InitBlock((byte*)(v1 + (nint)1), (byte)v0, 1);
        Console.WriteLine(*(long*)v1);
    }
}
