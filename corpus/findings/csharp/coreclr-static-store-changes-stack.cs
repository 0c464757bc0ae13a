using System;

public struct T1
{
    public int f1;
}

public class T2
{
    public static readonly T1 f2;

    static T2()
    {
        f2.f1 = 1;
    }
}

public class Program
{
    public static T1 M1(T1 a0)
    {
        T1 t0 = a0;
        a0 = T2.f2;
        return t0;
    }

    public static void Main()
    {
        Console.WriteLine(M1(default(T1)).f1);
    }
}
