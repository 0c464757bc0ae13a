using System;
using System.Runtime.CompilerServices;

public class T1
{
    public int f1;
}

public class Program
{
    public static void Main()
    {
        M2(null);
    }

    public static object[] M1()
    {
        return new object[1];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static object[] M2(T1 a0)
    {
        object v0 = null;
        object[] v1 = M1();
        v1[1 + (a0.f1 | -1)] = v0;
        return v1;
    }
}
