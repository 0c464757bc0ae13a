using System;
using System.Runtime.Intrinsics;

public unsafe class Program
{
    public static void Main()
    {
        Vector128<ulong> v0 = Vector128.WidenLower(Vector128.CreateSequence<uint>((uint)Vector128.Dot<short>(Vector128.Create((short)1), Vector128.Create((short)1)), 0u));
        Console.WriteLine(*(long*)(&v0));
    }
}
