using System;

public interface IPlain
{
    void Method();
}

public class Plain : IPlain
{
    // Because it implements an interface's method, it is virtual and final.
    public void Method()
    {
    }
}

public class Program
{
    public static void Main()
    {
        Plain plain = null;
        try
        {
            GC.KeepAlive(new Action(plain.Method));
        }
        catch (NullReferenceException)
        {
            Console.WriteLine("threw");
        }
    }
}
