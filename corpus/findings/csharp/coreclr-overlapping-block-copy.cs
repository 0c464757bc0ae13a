using System;
using System.Runtime.InteropServices;

public struct T1
{
    public ushort f1;
    public ushort f2;
    public ushort f3;

    public T1()
    {
        this.f3 = 1;
    }
}

[StructLayout(LayoutKind.Explicit)]
public struct T2
{
    [FieldOffset(0)] public T1 f4;
    [FieldOffset(4)] public T1 f5;

    public T2()
    {
        this.f4 = new T1();
    }
}

public class Program
{
    public static void Main()
    {
        T2 v0 = new T2();
        v0.f5 = v0.f4;
        Console.WriteLine((int)v0.f5.f1);
        Console.WriteLine((int)v0.f5.f3);
    }
}
