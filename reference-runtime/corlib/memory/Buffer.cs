using System.Runtime.CompilerServices;

namespace System {
  // Arrays of primitives, seen as bytes.
  public static unsafe class Buffer {
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int ByteLength(Array array);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count);

    public static byte GetByte(Array array, int index) {
      var one = new byte[1];
      BlockCopy(array, Checked(array, index), one, 0, 1);
      return one[0];
    }

    public static void SetByte(Array array, int index, byte value) =>
        BlockCopy(new[] { value }, 0, array, Checked(array, index), 1);

    public static void MemoryCopy(void* source, void* destination, long room, long count) {
      Check.Range(count <= room, "sourceBytesToCopy");
      MemoryCopy(source, destination, ulong.MaxValue, checked((ulong)count));
    }

    // Byte by byte and in managed code, so that the interpreter can check each access of the program's pointers.
    public static void MemoryCopy(void* source, void* destination, ulong room, ulong count) {
      Check.Range(count <= room, "sourceBytesToCopy");
      byte* from = (byte*)source, to = (byte*)destination;
      if ((ulong)(to - from) < count) {
        while (count-- > 0) to[count] = from[count];
      } else {
        for (ulong i = 0; i < count; i++) to[i] = from[i];
      }
    }

    static int Checked(Array array, int index) {
      Check.Range((uint)index < (uint)ByteLength(array), "index");
      return index;
    }
  }
}
