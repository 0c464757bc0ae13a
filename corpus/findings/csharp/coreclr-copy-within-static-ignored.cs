using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static long f1;
    public static long f2;

    public static void Main()
    {
        M1(1);
    }

    public static void M1(long a0)
    {
        int v0 = 0;
        f2 = a0;
        Unsafe.CopyBlock(ref Unsafe.As<long, byte>(ref f2), ref Unsafe.As<long, byte>(ref Unsafe.AddByteOffset(ref f2, (nint)1)), (uint)(v0 + 1));
        a0 = f2 - a0;
        Console.WriteLine(f1 + a0);
    }
}
