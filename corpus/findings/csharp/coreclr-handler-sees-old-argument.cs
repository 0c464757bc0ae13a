using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        M1(0);
    }

    public static void M1(short a0)
    {
        try
        {
            a0 = (short)(a0 + -1);
            Console.WriteLine(1 / a0);
        }
        catch
        {
            Console.WriteLine((int)a0);
        }
    }
}
