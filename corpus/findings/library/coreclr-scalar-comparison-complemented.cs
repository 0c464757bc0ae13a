using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    public static void Main()
    {
        Unsafe.SkipInit(out Vector128<double> v1);
        Unsafe.SkipInit(out Vector128<double> v2);
        Vector128<double> v0 = Vector128.IsFinite<double>(Sse2.CompareScalarLessThan(v2, v1));
        Console.WriteLine(BitConverter.DoubleToInt64Bits(Unsafe.As<Vector128<double>, double>(ref Unsafe.AddByteOffset(ref v0, (nint)1))));
    }
}
