public class Program
{
    public static void Main()
    {
        int v0 = 64;
        do
        {
            M1(-1);
            v0 -= 1;
        } while (v0 != 0);
    }

    public static void M1(int a0)
    {
        if (1u < (uint)a0)
        {
            if (0 < a0)
            {
                _ = (new int[a0])[0];
            }
        }
    }
}
