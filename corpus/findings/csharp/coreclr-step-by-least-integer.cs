public class Program
{
    public static void Main()
    {
        int v0 = 0;
        while (v0 >= 0)
        {
            v0 -= int.MinValue;
        }
    }
}
