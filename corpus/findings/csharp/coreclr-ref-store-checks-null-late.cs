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
            Put(null);
        }
        catch (NullReferenceException)
        {
            Console.WriteLine("threw");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Put(Cell a0)
    {
        ref long t0 = ref a0.count;
        t0 = Make();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static long Make()
    {
        Console.WriteLine("made");
        return 1;
    }
}
