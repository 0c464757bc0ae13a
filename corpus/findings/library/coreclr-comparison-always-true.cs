using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector256<float> v0 = default(Vector256<float>);
        Avx.Compare(v0, v0, (FloatComparisonMode)31);
    }
}
