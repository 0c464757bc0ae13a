using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

public unsafe class Program
{
    public static void Main()
    {
        Vector512<float> v0 = default(Vector512<float>);
        Avx512F.MaskLoad((float*)(&v0), Vector512.Create(-1.0f), Vector512.Create(0.0f));
    }
}
