using System.Runtime.CompilerServices;

public class T1
{
    public int M1(int a0)
    {
        if (a0 != 0)
        {
            return ((T1)null).M1(0);
        }
        return 0;
    }
}

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static void M2()
    {
        new T1().M1(1);
    }

    public static void Main()
    {
        M2();
    }
}
