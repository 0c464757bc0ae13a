using System.Runtime.CompilerServices;

public class Program
{
    public static void Main()
    {
        int v0 = 0;
        int v1 = 0;
        int t0;
        int[] v2 = M1();
        v2[0] = 1;
        L4:
        if (v0 == 0)
        {
            if (v2[v1] == 0)
            {
                t0 = 0;
                goto L3;
            }
            v1 -= 1;
            if (v1 != 0) goto L4;
        }
        t0 = (new int[v1])[0];
        L3:;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int[] M1()
    {
        return new int[1];
    }
}
