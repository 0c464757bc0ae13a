using System;
using System.Buffers.Binary;
using System.Numerics;

public class Program
{
    public static void Main()
    {
        Console.WriteLine(BinaryPrimitives.ReverseEndianness(BitOperations.TrailingZeroCount(0L)));
    }
}
