using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        M2(-2147483647);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int[] M1()
    {
        return new int[0];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M2(int a0)
    {
        int[] v0 = M1();
        if (a0 < v0.Length)
        {
            if (a0 + -4 >= 0)
            {
                Console.WriteLine(v0[a0 + -4]);
            }
        }
    }
}
