using System;
using System.Runtime.Intrinsics;

public class T1
{
    public static readonly Vector256<int> f1;

    static T1()
    {
        Console.WriteLine(0L);
    }
}

public class Program
{
    public static void Main()
    {
        Vector256<int> v0 = default(Vector256<int>);
        Vector256<int> v1 = default(Vector256<int>);
        v0 = default(Vector256<int>);
        Vector256.SubtractSaturate<int>(v1 / Vector256.Create(0), T1.f1);
    }
}
