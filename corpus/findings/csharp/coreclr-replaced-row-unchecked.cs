public class Program
{
    public static void Main()
    {
        int v3 = 0;
        int[] v0 = new int[4];
        int[][] t0 = new int[1][];
        t0[0] = v0;
        int[][] v1 = t0;
        int v2 = 2;
        while ((uint)v2 > 1u)
        {
            v1[0] = new int[0];
            v1[v3][v2] = 0;
            v2 -= 1;
        }
    }
}
