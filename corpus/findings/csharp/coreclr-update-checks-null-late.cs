using System;
using System.Runtime.CompilerServices;

public class Cell
{
    public long count;
}

public class Program
{
    public static void Main()
    {
        try
        {
            Update(null, -1);
        }
        catch (NullReferenceException)
        {
            Console.WriteLine("null");
        }
        catch (OverflowException)
        {
            Console.WriteLine("overflow");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Update(Cell a0, int a1)
    {
        Unsafe.SkipInit(out Cell v0);
        ref long t0 = ref v0.count;
        t0 += (long)checked((ulong)a1);
    }
}
