using System.Runtime.Intrinsics;

public class Program
{
    public static void Main()
    {
        Vector256.Create((ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0, (ushort)0);
        _ = checked((int.RotateLeft(-1, 1) >> 1) + 1);
    }
}
