using System;
using System.Runtime.Intrinsics;

public class T1
{
    public static byte f1;

    static T1()
    {
        Console.WriteLine(0);
    }
}

public class Program
{
    public static void Main()
    {
        Vector512.WithElement<sbyte>(Vector512.Create((sbyte)0), -1, (sbyte)T1.f1);
    }
}
