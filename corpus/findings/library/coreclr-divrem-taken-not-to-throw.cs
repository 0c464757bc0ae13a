#pragma warning disable SYSLIB5004 // X86Base.DivRem is experimental.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.X86;

public class Program
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void Main()
    {
        X86Base.DivRem(0u, 0, 0);
    }
}
