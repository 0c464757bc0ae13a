using System;
using System.Runtime.CompilerServices;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        nuint v0 = 0;
        ((nuint[,,])null)[0, 0, 0] = (nuint)((delegate*<nint, int, long, ushort>)(&M1))((nint)v0, 0, 0);
    }

    public static ushort M1(nint a0, int a1, long a2)
    {
        Console.WriteLine(0);
        return 0;
    }
}
