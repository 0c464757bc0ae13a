using System;

public class Program
{
    public static void Main()
    {
        int[] v0 = new int[1];
        int[] v2 = new int[0];
        int v1 = 1;
        while (v1 > v2.Length)
        {
            Console.WriteLine(v0[v1]);
            v1 -= 1;
        }
    }
}
