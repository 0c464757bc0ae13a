using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    public static void Main()
    {
        Vector128<float> v1 = default(Vector128<float>);
        Vector128<float> v0 = M1(v1);
        Console.WriteLine((long)Unsafe.As<Vector128<float>, float>(ref Unsafe.AddByteOffset(ref v0, (nint)4)));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static Vector128<float> M1(Vector128<float> a0)
    {
        return Avx512F.FusedMultiplySubtractNegatedScalar(Vector128.Create(0.0f, 1.0f, 0.0f, 0.0f), a0, Vector128.Create(0.0f), (FloatRoundingMode)10);
    }
}
