using System;
using System.Runtime.CompilerServices;

public class T1
{
    public ulong f1;
}

public class T2
{
    public static uint f2;

    static T2()
    {
        Program.f3 = 0;
    }
}

public class Program
{
    public static sbyte f3;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        f3 = 1;
        try
        {
            _ = ((T1)null).f1;
        }
        catch
        {
            f3 = (sbyte)(f3 + (int)T2.f2);
        }
        Console.WriteLine((int)f3);
    }
}
