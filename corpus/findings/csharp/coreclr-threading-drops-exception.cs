using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static int seen;

    public static void Main()
    {
        try
        {
            Console.WriteLine((long)Pick(8, 8, int.MinValue));
        }
        catch
        {
            Console.WriteLine("threw");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Pick(int a0, int a1, int a2)
    {
        if ((uint)a0 >= (uint)a1)
        {
            seen = 1;
        }
        if ((uint)a0 >= (uint)(a1 + (checked(a2 - 4) ^ checked(a2 - 4))))
        {
            seen = 2;
        }
        return 0;
    }
}
