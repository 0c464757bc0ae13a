using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        int v0 = 0;
        int v1 = 0;
        int[] v2 = M1();
        while (true)
        {
            _ = v2[v0];
            v2[checked(v0 * -1)] = 0;
            if (v1 != 0)
            {
                Console.WriteLine(0);
            }
            v0 += 2;
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int[] M1()
    {
        return new int[8];
    }
}
