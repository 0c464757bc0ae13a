public class Program
{
    public static void Main()
    {
        int[] v0 = new int[0];
        while (true)
        {
            _ = ((int[])null)[v0[0]];
        }
    }
}
