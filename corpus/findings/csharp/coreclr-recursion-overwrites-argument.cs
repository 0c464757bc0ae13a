using System;
using System.Runtime.CompilerServices;

public class T1
{
    public double f1;
}

public class Program
{
    public static T1 f2;

    [MethodImpl(MethodImplOptions.NoOptimization)]
    public static void Main()
    {
        f2 = new T1();
        M1(1, null, null, 0, 0, 0, 1, 0, 0.0f);
    }

    public static long M1(int a0, object a1, object a2, long a3, int a4, long a5, int a6, int a7, float a8)
    {
        Console.WriteLine(a7);
        if (a0 != 0)
        {
            return M1(0, null, null, 0, 0, 0, 0, (int)checked(unchecked((uint)~a6) - 1u), (float)f2.f1);
        }
        return 0;
    }
}
