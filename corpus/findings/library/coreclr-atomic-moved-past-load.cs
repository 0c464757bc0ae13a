using System;
using System.Threading;

public abstract class Program
{
    public static void Main()
    {
        int v1 = 0;
        int v0 = 1 + Interlocked.Decrement(ref v1);
        Console.WriteLine((long)v1 + (long)v0);
    }
}
