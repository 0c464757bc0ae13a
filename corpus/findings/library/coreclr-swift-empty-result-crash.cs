using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

public unsafe struct T1
{
}

public unsafe class Program
{
    public static void Main()
    {
        ((delegate* unmanaged[Swift]<int, int, int, T1>)(&M1))(0, 0, 0);
    }

    [UnmanagedCallersOnly(CallConvs = new[] { typeof(CallConvSwift) })]
    public static T1 M1(int a0, int a1, int a2)
    {
        T1 v0 = default(T1);
        return v0;
    }
}
