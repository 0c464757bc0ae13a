using System;
using System.Runtime.CompilerServices;

public struct T1
{
    public long f1;
    public long f2;
}

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static T1 M1()
    {
        T1 v0 = default(T1);
        return v0;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static T1 M2()
    {
        throw null;
    }

    public static void Main()
    {
        T1 v0 = default(T1);
        v0.f1 = 1;
        try
        {
            v0 = M1();
            v0 = M2();
        }
        catch
        {
            Console.WriteLine(v0.f1);
        }
    }
}
