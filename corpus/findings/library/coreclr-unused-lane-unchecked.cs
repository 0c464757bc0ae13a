using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        M1(-1);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(int a0)
    {
        Vector128.WithElement<float>(Vector128.Create(0.0f, 0.0f, 0.0f, 0.0f), (int)((uint)Math.Min((short)a0, (short)0) >> 16), 0.0f);
    }
}
