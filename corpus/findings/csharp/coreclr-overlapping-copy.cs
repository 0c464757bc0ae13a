using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

public struct T1
{
    public int f1;
    public int f2;
}

[StructLayout(LayoutKind.Explicit)]
public struct T2
{
    [FieldOffset(0)] public T1 f3;
    [FieldOffset(4)] public T1 f4;
}

public static class Program
{
    public static void Main()
    {
        Console.WriteLine(M1(0, 1));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int M1(int a0, int a1)
    {
        T2 v0 = default;
        v0.f3.f1 = a0;
        v0.f3.f2 = a1;
        v0.f4 = v0.f3;
        return v0.f4.f1 + v0.f4.f2;
    }
}
