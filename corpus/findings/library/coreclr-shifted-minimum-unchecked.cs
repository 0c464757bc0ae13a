using System;
using System.Runtime.CompilerServices;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int M1(int a0)
    {
        return (new int[1])[(int)((uint)Math.Min((short)a0, (short)0) >> 16)];
    }

    public static void Main()
    {
        M1(-1);
    }
}
