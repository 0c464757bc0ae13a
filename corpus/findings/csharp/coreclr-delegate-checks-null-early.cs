using System;
using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        Call(null);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Call(Program target)
    {
        Action<int> action = target == null ? null : new Action<int>(target.Take);
        action(Make());
    }

    public void Take(int value)
    {
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Make()
    {
        Console.WriteLine(0);
        return 0;
    }
}
