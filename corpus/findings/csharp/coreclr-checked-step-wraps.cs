public class Program
{
    public static void Main()
    {
        int v0 = 2147483646;
        while (true)
        {
            if (v0 == 2147483645)
            {
                return;
            }
            v0 = checked(v0 - -1);
        }
    }
}
