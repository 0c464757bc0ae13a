using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector128<float> v1 = default(Vector128<float>);
        Vector128<float> v2 = default(Vector128<float>);
        Vector128<float> v0 = Sse41.BlendVariable(Vector128.Create(0.0f, 1.0f, 0.0f, 0.0f), Sse41.RoundToZeroScalar(v1, v1), v2);
        Console.WriteLine((long)Unsafe.As<Vector128<float>, float>(ref Unsafe.AddByteOffset(ref v0, (nint)4)));
    }
}
