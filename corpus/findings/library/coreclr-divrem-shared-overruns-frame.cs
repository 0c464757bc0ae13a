using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.X86;

public class Program
{
    public static void Main()
    {
        Unsafe.SkipInit(out int v0);
        Console.WriteLine((long)X86Base.DivRem((nuint)(((nint)v0 & (nint)1) - (nint)2), (nint)(-1), (nint)41081).Item1);
        Console.WriteLine((long)X86Base.DivRem(unchecked((nuint)18446744073709551614UL), (nint)(-1), (nint)41081).Item1);
    }
}
