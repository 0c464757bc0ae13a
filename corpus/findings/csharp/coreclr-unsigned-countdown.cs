using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        Unsafe.SkipInit(out int v0);
        Unsafe.SkipInit(out int v3);
        float[] v1 = new float[v0 + 2];
        int v2 = 1;
        while ((uint)v2 > (uint)v3)
        {
            ref float t0 = ref v1[v2];
            t0 = t0;
            v2 -= 2;
        }
    }
}
