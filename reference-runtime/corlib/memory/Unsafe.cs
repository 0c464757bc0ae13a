namespace System.Runtime.CompilerServices {
  // The VM writes the IL of the extern methods.
  public static unsafe class Unsafe {
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern T As<T>(object o) where T : class;
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref TTo As<TFrom, TTo>(ref TFrom source);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void* AsPointer<T>(ref T value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref T AsRef<T>(void* source);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref T AsRef<T>(ref T source);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int SizeOf<T>();
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref T Add<T>(ref T source, int offset);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref T Add<T>(ref T source, IntPtr offset);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T AddByteOffset<T>(ref T source, IntPtr offset);

    public static void* Add<T>(void* source, int offset) => AsPointer(ref Add(ref AsRef<T>(source), offset));
    public static ref T Add<T>(ref T source, UIntPtr offset) => ref Add(ref source, (IntPtr)(void*)offset);

    public static ref T AddByteOffset<T>(ref T source, UIntPtr offset) =>
        ref AddByteOffset(ref source, (IntPtr)(void*)offset);

    public static ref T Subtract<T>(ref T source, int offset) => ref Subtract(ref source, (IntPtr)offset);
    public static ref T Subtract<T>(ref T source, IntPtr offset) => ref Add(ref source, (IntPtr)(-(long)offset));

    public static ref T SubtractByteOffset<T>(ref T source, IntPtr offset) =>
        ref AddByteOffset(ref source, (IntPtr)(-(long)offset));

    public static void* Subtract<T>(void* source, int offset) => AsPointer(ref Subtract(ref AsRef<T>(source), offset));
    public static ref T Subtract<T>(ref T source, UIntPtr offset) => ref Subtract(ref source, (IntPtr)(void*)offset);

    public static ref T SubtractByteOffset<T>(ref T source, UIntPtr offset) =>
        ref SubtractByteOffset(ref source, (IntPtr)(void*)offset);

    public static void SkipInit<T>(ref T value) {}
    public static ref T NullRef<T>() => ref AsRef<T>(null);
    public static bool IsNullRef<T>(ref T source) => AsPointer(ref source) == null;
    public static bool AreSame<T>(ref T left, ref T right) => AsPointer(ref left) == AsPointer(ref right);
    public static bool IsAddressLessThan<T>(ref T left, ref T right) => AsPointer(ref left) < AsPointer(ref right);
    public static bool IsAddressGreaterThan<T>(ref T left, ref T right) => AsPointer(ref left) > AsPointer(ref right);
    public static bool IsAddressLessThanOrEqualTo<T>(ref T left, ref T right) => !IsAddressGreaterThan(ref left, ref right);
    public static bool IsAddressGreaterThanOrEqualTo<T>(ref T left, ref T right) => !IsAddressLessThan(ref left, ref right);

    public static IntPtr ByteOffset<T>(ref T origin, ref T target) =>
        (IntPtr)((byte*)AsPointer(ref target) - (byte*)AsPointer(ref origin));

    public static T Read<T>(void* source) => AsRef<T>(source);
    public static T ReadUnaligned<T>(void* source) => AsRef<T>(source);
    public static T ReadUnaligned<T>(ref byte source) => As<byte, T>(ref source);
    public static void Write<T>(void* destination, T value) => AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(void* destination, T value) => AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(ref byte destination, T value) => As<byte, T>(ref destination) = value;
    public static void Copy<T>(void* destination, ref T source) => AsRef<T>(destination) = source;
    public static void Copy<T>(ref T destination, void* source) => destination = AsRef<T>(source);

    public static void CopyBlock(void* to, void* from, uint count) => Buffer.MemoryCopy(from, to, count, count);

    public static void CopyBlock(ref byte to, ref byte from, uint count) =>
        CopyBlock(AsPointer(ref to), AsPointer(ref from), count);

    public static void CopyBlockUnaligned(void* to, void* from, uint count) => CopyBlock(to, from, count);
    public static void CopyBlockUnaligned(ref byte to, ref byte from, uint count) => CopyBlock(ref to, ref from, count);

    public static void InitBlock(ref byte start, byte value, uint count) =>
        InitBlock(AsPointer(ref start), value, count);

    public static void InitBlockUnaligned(void* start, byte value, uint count) => InitBlock(start, value, count);
    public static void InitBlockUnaligned(ref byte start, byte value, uint count) => InitBlock(ref start, value, count);

    public static void InitBlock(void* start, byte value, uint count) {
      for (uint i = 0; i < count; i++) ((byte*)start)[i] = value;
    }

    public static ref T Unbox<T>(object box) where T : struct {
      GC.KeepAlive((T)box);  // The cast checks the box as `unbox` does.
      return ref AsRef<T>((void*)Objects.AddressOfData(box));
    }

    public static TTo BitCast<TFrom, TTo>(TFrom source) {
      if (SizeOf<TFrom>() != SizeOf<TTo>() || default(TFrom) == null || default(TTo) == null) {
        throw new NotSupportedException();
      }
      return As<TFrom, TTo>(ref source);
    }
  }
}
