using System;
using System.Runtime.CompilerServices;

public struct Pair
{
    public sbyte a;
    public uint b;
    public short c;
    public int d;
    public uint e;
}

public class Holder
{
    public Pair pair;
}

public class Program
{
    public static void Main()
    {
        try
        {
            ((Holder)null).pair = Make();
        }
        catch
        {
            Console.WriteLine("threw");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static Pair Make()
    {
        Pair v0 = default(Pair);
        Console.WriteLine("made");
        return v0;
    }
}
