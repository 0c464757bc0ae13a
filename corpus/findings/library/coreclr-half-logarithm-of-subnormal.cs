using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Console.WriteLine(Half.ILogB(BitConverter.UInt16BitsToHalf((ushort)1)));
    }
}
