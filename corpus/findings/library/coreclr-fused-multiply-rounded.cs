using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        M1();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static Vector128<double> M1()
    {
        Vector128<double> v0 = default(Vector128<double>);
        Vector128<double> v1 = default(Vector128<double>);
        return Avx512F.FusedMultiplyAddScalar(v0, v0, v1, FloatRoundingMode.ToEven);
    }
}
