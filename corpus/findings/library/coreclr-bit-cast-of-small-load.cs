using System;

public class Program
{
    public static void Main()
    {
        byte[] t0 = new byte[2];
        t0[1] = 1;
        Console.WriteLine(BitConverter.DoubleToInt64Bits((double)BitConverter.UInt32BitsToSingle((uint)t0[0])));
    }
}
