#pragma warning disable SYSLIB5004 // X86Base.DivRem is experimental.
using System;
using System.Runtime.Intrinsics.X86;

public struct T1
{
    public sbyte f1;

    public T1()
    {
        this.f1 = -1;
    }
}

public class Program
{
    public static T1 f2;

    public static void Main()
    {
        f2 = new T1();
        M1();
    }

    public static int M1()
    {
        return (int)X86Base.DivRem(0u, 4294967294u, (uint)f2.f1).Item1;
    }
}
