namespace System {
  public static unsafe partial class BitConverter {
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => double.BitsOf(value);
    public static ulong DoubleToUInt64Bits(double value) => (ulong)double.BitsOf(value);
    public static int SingleToInt32Bits(float value) => float.BitsOf(value);
    public static uint SingleToUInt32Bits(float value) => (uint)float.BitsOf(value);
    public static double Int64BitsToDouble(long value) => double.FromBits(value);
    public static double UInt64BitsToDouble(ulong value) => double.FromBits((long)value);
    public static float Int32BitsToSingle(int value) => float.FromBits(value);
    public static float UInt32BitsToSingle(uint value) => float.FromBits((int)value);
    public static short HalfToInt16Bits(Half value) => Half.BitsOf(value);
    public static ushort HalfToUInt16Bits(Half value) => (ushort)Half.BitsOf(value);
    public static Half Int16BitsToHalf(short value) => Half.FromBits(value);
    public static Half UInt16BitsToHalf(ushort value) => Half.FromBits((short)value);

    public static byte[] GetBytes(bool value) => new[] { (byte)(value ? 1 : 0) };
    public static bool TryWriteBytes(Span<byte> destination, bool value) => new Span<byte>(GetBytes(value)).TryCopyTo(destination);
    public static bool ToBoolean(ReadOnlySpan<byte> value) => Runtime.InteropServices.MemoryMarshal.Read<byte>(value) != 0;

    public static bool ToBoolean(byte[] value, int startIndex) {
      CheckRoom(value, startIndex, 1);
      return value[startIndex] != 0;
    }

    public static string ToString(byte[] value) => ToString(value, 0);

    public static string ToString(byte[] value, int startIndex) =>
        ToString(value, startIndex, (value?.Length ?? 0) - startIndex);

    public static string ToString(byte[] value, int startIndex, int length) {
      if (value?.Length != 0 || startIndex != 0 || length != 0) CheckRoom(value, startIndex, length);
      Check.Range(length >= 0, "length");
      var pairs = new string[length];
      for (int i = 0; i < length; i++) pairs[i] = value[startIndex + i].ToString("X2");
      return string.Join("-", pairs);
    }

    static byte[] BytesAt(void* address, int count) {
      var bytes = new byte[count];
      fixed (byte* first = bytes) Buffer.MemoryCopy(address, first, count, count);
      return bytes;
    }

    static void CheckRoom(byte[] value, int startIndex, int count) {
      Check.NotNull(value, "value");
      Check.Range((uint)startIndex < (uint)value.Length, "startIndex");
      Check.Argument(count <= value.Length - startIndex, "The array is not long enough.");
    }
  }
}
