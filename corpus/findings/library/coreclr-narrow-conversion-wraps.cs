using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Console.WriteLine((int)double.ConvertToInteger<ushort>(-1.0));
    }
}
