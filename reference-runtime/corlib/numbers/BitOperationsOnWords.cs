namespace System.Numerics {
  // The rest is in BitOperations.cs.in.
  public static partial class BitOperations {
    public static bool IsPow2(IntPtr value) => IsPow2((long)value);
    public static bool IsPow2(UIntPtr value) => IsPow2((ulong)value);
    public static int LeadingZeroCount(UIntPtr value) => (int)(uint)UIntPtr.LeadingZeroCount(value);
    public static int Log2(UIntPtr value) => Log2((ulong)value);
    public static int PopCount(UIntPtr value) => PopCount((ulong)value);
    public static int TrailingZeroCount(IntPtr value) => (int)IntPtr.TrailingZeroCount(value);
    public static int TrailingZeroCount(UIntPtr value) => (int)(uint)UIntPtr.TrailingZeroCount(value);
    public static UIntPtr RotateLeft(UIntPtr value, int offset) => UIntPtr.RotateLeft(value, offset);
    public static UIntPtr RotateRight(UIntPtr value, int offset) => UIntPtr.RotateRight(value, offset);
    public static unsafe UIntPtr RoundUpToPowerOf2(UIntPtr value) => (UIntPtr)(void*)RoundUpToPowerOf2((ulong)value);

    public static uint Crc32C(uint crc, byte data) => Crc32C(crc, data, 8);
    public static uint Crc32C(uint crc, ushort data) => Crc32C(crc, data, 16);
    public static uint Crc32C(uint crc, uint data) => Crc32C(crc, data, 32);
    public static uint Crc32C(uint crc, ulong data) => Crc32C(crc, data, 64);

    // RFC 3720, section 12.1, with the lowest bit first.
    static uint Crc32C(uint crc, ulong data, int width) {
      const uint Polynomial = 0x82F63B78;
      for (data ^= crc; width > 0; width--) data = data >> 1 ^ (data & 1) * Polynomial;
      return (uint)data;
    }
  }
}
