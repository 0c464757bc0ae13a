using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        Vector512<float> v1 = default(Vector512<float>);
        long t0;
        Vector512<float> v0 = Vector512.Min<float>(v1, ~Vector512.Create(0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 1.0f));
        if ((double)Unsafe.As<Vector512<float>, float>(ref Unsafe.AddByteOffset(ref v0, (nint)0)) == 0.0)
        {
            t0 = 0L;
        }
        else
        {
            t0 = 1L;
        }
        Console.WriteLine(t0);
    }
}
