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
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern ref T AddByteOffset<T>(ref T source, IntPtr offset);

    public static ref T Subtract<T>(ref T source, int offset) => ref Add(ref source, (IntPtr)(-(long)offset));
    public static ref T NullRef<T>() => ref AsRef<T>(null);
    public static bool IsNullRef<T>(ref T source) => AsPointer(ref source) == null;
    public static bool AreSame<T>(ref T left, ref T right) => AsPointer(ref left) == AsPointer(ref right);

    public static IntPtr ByteOffset<T>(ref T origin, ref T target) =>
        (IntPtr)((byte*)AsPointer(ref target) - (byte*)AsPointer(ref origin));

    public static T Read<T>(void* source) => AsRef<T>(source);
    public static T ReadUnaligned<T>(void* source) => AsRef<T>(source);
    public static T ReadUnaligned<T>(ref byte source) => As<byte, T>(ref source);
    public static void Write<T>(void* destination, T value) => AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(void* destination, T value) => AsRef<T>(destination) = value;
    public static void WriteUnaligned<T>(ref byte destination, T value) => As<byte, T>(ref destination) = value;

    public static TTo BitCast<TFrom, TTo>(TFrom source) {
      if (SizeOf<TFrom>() != SizeOf<TTo>() || default(TFrom) == null || default(TTo) == null) {
        throw new NotSupportedException();
      }
      return As<TFrom, TTo>(ref source);
    }
  }
}
