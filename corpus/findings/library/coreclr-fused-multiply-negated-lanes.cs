using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    public static Vector128<float> f1;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector128<float> v0 = Fma.MultiplySubtractNegatedScalar(-f1, f1, f1);
        Console.WriteLine(BitConverter.DoubleToInt64Bits((double)Unsafe.As<Vector128<float>, float>(ref Unsafe.AddByteOffset(ref v0, (nint)4))));
    }
}
