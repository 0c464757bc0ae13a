using System;

public unsafe class Program
{
    public static void Main()
    {
        int v0 = 0;
        try
        {
            _ = ((uint[])null)[0];
        }
        catch
        {
            ref int t0 = ref M1(ref v0);
            t0 += 1;
        }
        v0 = 0;
        Console.WriteLine(v0);
    }

    public static ref int M1(ref int a0)
    {
        return ref a0;
    }
}
