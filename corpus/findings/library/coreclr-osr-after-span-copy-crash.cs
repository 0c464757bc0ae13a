using System;

public class Program
{
    public static void Main()
    {
        Span<nint[,,]> v0 = default(Span<nint[,,]>);
        Span<int> v2 = default(Span<int>);
        try
        {
            Span<nint[,,]> v1 = v0.Slice(0, 0);
            v1.TryCopyTo(v0.Slice(0, 0));
        }
        catch
        {
        }
        while (true)
        {
            _ = v2[0];
        }
    }
}
