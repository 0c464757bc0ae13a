using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class T1
{
    public Vector128<float> f1;
}

public class Program
{
    public static void Main()
    {
        M1(Sse41.BlendVariable(Vector128.Create(0.0f), ((T1)null).f1, Vector128.Create(0.0f)));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void M1(Vector128<float> a0)
    {
    }
}
