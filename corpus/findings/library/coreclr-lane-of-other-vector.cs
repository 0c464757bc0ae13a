using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    public static Vector128<long>[] f1 = new Vector128<long>[1];

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(int a0)
    {
        Vector128.Create(1L, 2L).WithElement(a0, 3L);
        f1[0] = Vector128.Create(4L, 5L).WithElement(a0, 6L);
    }

    public static void Main()
    {
        M1(1);
        Console.WriteLine(f1[0][0]);
        Console.WriteLine(f1[0][1]);
    }
}
