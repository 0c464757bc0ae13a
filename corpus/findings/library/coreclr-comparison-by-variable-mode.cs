using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    public static void Main()
    {
        Vector256<float> v0 = default(Vector256<float>);
        M1(Avx.Compare(v0, Opaque.M1(Vector256.Create<float>(0.0f)), (FloatComparisonMode)Opaque.M0(0)));
    }

    public static void M1(Vector256<float> a0)
    {
    }
}

public class Opaque
{
    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static int M0(int a0)
    {
        return a0;
    }

    [MethodImpl(MethodImplOptions.NoInlining | MethodImplOptions.NoOptimization)]
    public static Vector256<float> M1(Vector256<float> a0)
    {
        return a0;
    }
}
