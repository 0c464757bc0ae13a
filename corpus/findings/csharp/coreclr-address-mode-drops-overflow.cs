using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        try
        {
            Console.WriteLine((long)Scale(1073741824));
        }
        catch
        {
            Console.WriteLine("threw");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Scale(int a0)
    {
        return a0 + checked(a0 * 2) * 2;
    }
}
