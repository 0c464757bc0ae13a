using System;
using System.Threading;

public class Program
{
    public static void Main()
    {
        int v0 = 0;
        Console.WriteLine(Interlocked.Or(ref v0, 0) + Interlocked.Or(ref v0, 0));
    }
}
