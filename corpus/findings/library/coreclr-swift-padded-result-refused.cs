using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[StructLayout(LayoutKind.Sequential, Size = 16)]
public unsafe struct T1
{
    public int f1;
}

public unsafe class Program
{
    public static void Main()
    {
        M2();
    }

    [UnmanagedCallersOnly(CallConvs = new[] { typeof(CallConvSwift) })]
    public static T1 M1(int a0, long a1, long a2)
    {
        T1 v0 = default(T1);
        return v0;
    }

    public static T1 M2()
    {
        return ((delegate* unmanaged[Swift]<int, long, ulong, T1>)(delegate* unmanaged[Swift]<int, long, long, T1>)(&M1))(0, 0, 0);
    }
}
