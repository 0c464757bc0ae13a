using System;
using System.Runtime.CompilerServices;

public class Base
{
    public virtual void Take<UA>(int a0)
    {
    }
}

public class Program
{
    public static void Main()
    {
        try
        {
            ((Base)null).Take<int>(Make());
        }
        catch
        {
            Console.WriteLine("threw");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Make()
    {
        Console.WriteLine("made");
        return 0;
    }
}
