using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        short v0 = 0;
        Unsafe.Add<sbyte>(ref Unsafe.As<short, sbyte>(ref v0), 1) = -1;
        Console.WriteLine((int)v0);
    }
}
