using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        M1(2147483647);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(int a0)
    {
        if (a0 >= -2)
        {
            Console.WriteLine((long)(a0 - -1));
        }
    }
}
