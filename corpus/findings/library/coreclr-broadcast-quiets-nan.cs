using System;
using System.Runtime.Intrinsics;

public unsafe class Program
{
    public static Vector512<float> f1;

    public static void Main()
    {
        Vector512<float> v0 = Vector512.WithLower<float>(f1, Vector256.CreateScalar<float>(-31009.0f)) & Vector512.BitwiseOr<float>(Vector512.Create<float>(16777218.0f), Vector512.Create<float>(1.0f));
        Console.WriteLine((long)(*(float*)(&v0)));
    }
}
