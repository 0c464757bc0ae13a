using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System.Buffers.Binary {
  // The public members are in ByteOrder.cs.in and ReverseEndianness.cs.in.
  public static partial class BinaryPrimitives {
    static T Reversed<T>(T value) {
      ref byte bytes = ref Unsafe.As<T, byte>(ref value);
      for (int low = 0, high = Unsafe.SizeOf<T>() - 1; low < high; low++, high--) {
        byte first = Unsafe.Add(ref bytes, low);
        Unsafe.Add(ref bytes, low) = Unsafe.Add(ref bytes, high);
        Unsafe.Add(ref bytes, high) = first;
      }
      return value;
    }

    static void Reverse<T>(ReadOnlySpan<T> source, Span<T> destination) {
      source.CopyTo(destination);
      for (int i = 0; i < source.Length; i++) destination[i] = Reversed(destination[i]);
    }

    static bool TryReadReversed<T>(ReadOnlySpan<byte> source, out T value) {
      bool fits = MemoryMarshal.TryRead(source, out value);
      value = Reversed(value);
      return fits;
    }

    static void Write<T>(Span<byte> destination, T value) => MemoryMarshal.Write(destination, ref value);
    static bool TryWrite<T>(Span<byte> destination, T value) => MemoryMarshal.TryWrite(destination, ref value);
  }
}
