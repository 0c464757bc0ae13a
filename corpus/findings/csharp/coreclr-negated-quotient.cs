using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Unsafe.SkipInit(out int v0);
        Console.WriteLine((long)(-((nint)(unchecked((nuint)9223372036854775808UL) / (nuint)((nint)(v0 + 2) + (nint)(-1))) / unchecked((nint)long.MinValue))));
    }
}
