using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector256<int> v1 = default(Vector256<int>);
        Vector256<int> v0 = Avx512F.VL.BlendVariable(Vector256.Create<int>(1), v1, Vector256.CreateScalar(-32768));
        Console.WriteLine(*(long*)(&v0));
    }
}
