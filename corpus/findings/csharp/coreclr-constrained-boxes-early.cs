using System;
using System.Runtime.CompilerServices;

public enum T1 : int { }

public struct T2
{
    public T1 f1;
}

public class Program
{
    public static void Main()
    {
        T2 v0 = default(T2);
        Console.WriteLine(v0.f1.Equals(M1(ref v0.f1)) ? 1 : 0);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static object M1(ref T1 a0)
    {
        a0 = (T1)1;
        return (object)(T1)0;
    }
}
