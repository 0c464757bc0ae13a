using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        Endless();
        Tested();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Endless()
    {
        int v0 = 0;
        try
        {
            int v1 = 0;
            while (true)
            {
                v0 = 1;
                _ = checked(unchecked((uint)v1) - 1u);
            }
        }
        catch
        {
        }
        Console.WriteLine((long)v0);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Tested()
    {
        int v1 = 0;
        try
        {
            int v0 = 0;
            do
            {
                v1 = 1;
                nint t0 = 0;
                _ = t0 / (nint)0;
            } while (v0 == 0);
        }
        catch
        {
        }
        Console.WriteLine((long)v1);
    }
}
