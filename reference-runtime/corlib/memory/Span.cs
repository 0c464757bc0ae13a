using System.Collections.Generic;
using System.Runtime.CompilerServices;

// What the two kinds of span do not share. The rest is in Spans.cs.in.
namespace System {
  public partial struct Span<T> {
    public void Clear() => Fill(default(T));

    public void Fill(T value) {
      for (int i = 0; i < length; i++) this[i] = value;
    }

    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new ReadOnlySpan<T>(ref span.First, span.length);

    // Stores through a span are not checked, so it cannot view an array of a derived type.
    static bool CanView(T[] array) => default(T) != null || array.GetType() == typeof(T[]);
  }

  public partial struct ReadOnlySpan<T> {
    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) =>
        new ReadOnlySpan<T>(ref Unsafe.As<TDerived, T>(ref items.First), items.Length);

    static bool CanView(T[] array) => true;
  }

  public static partial class MemoryExtensions {
    public static Span<T> AsSpan<T>(T[] array) => new Span<T>(array);
    public static Span<T> AsSpan<T>(T[] array, int start) => AsSpan(array).Slice(start);
    public static Span<T> AsSpan<T>(T[] array, int start, int length) => new Span<T>(array, start, length);
    public static ReadOnlySpan<char> AsSpan(string text) => text;
    public static ReadOnlySpan<char> AsSpan(string text, int start) => AsSpan(text).Slice(start);
    public static ReadOnlySpan<char> AsSpan(string text, int start, int length) => AsSpan(text).Slice(start, length);
    public static Span<T> AsSpan<T>(T[] array, Index start) => AsSpan(array, Range.StartAt(start));
    public static ReadOnlySpan<char> AsSpan(string text, Index start) => AsSpan(text, Range.StartAt(start));
    public static void CopyTo<T>(T[] source, Span<T> destination) => new ReadOnlySpan<T>(source).CopyTo(destination);

    public static Span<T> AsSpan<T>(T[] array, Range range) {
      ValueTuple<int, int> part = range.GetOffsetAndLength(array == null ? 0 : array.Length);
      return AsSpan(array, part.Item1, part.Item2);
    }

    public static ReadOnlySpan<char> AsSpan(string text, Range range) {
      ValueTuple<int, int> part = range.GetOffsetAndLength(text == null ? 0 : text.Length);
      return AsSpan(text, part.Item1, part.Item2);
    }

    public static void Replace<T>(Span<T> span, T oldValue, T newValue) {
      for (int i = 0; i < span.Length; i++) {
        if (EqualityComparer<T>.Default.Equals(span[i], oldValue)) span[i] = newValue;
      }
    }

    public static void Reverse<T>(Span<T> span) {
      T[] items = span.ToArray();
      Array.Reverse(items);
      CopyTo(items, span);
    }

    public static void Sort<T>(Span<T> span) {
      T[] items = span.ToArray();
      Array.Sort(items);
      CopyTo(items, span);
    }
  }
}

namespace System.Runtime.InteropServices {
  public static partial class MemoryMarshal {
    // Laid out as every vector is.
    sealed class Vector {
      readonly IntPtr length;
      public byte firstByte;
    }

    public static ref T GetArrayDataReference<T>(T[] array) =>
        ref Unsafe.As<byte, T>(ref Unsafe.As<Vector>(array).firstByte);

    public static T Read<T>(ReadOnlySpan<byte> source) => Holding<T>(source);
    public static void Write<T>(Span<byte> destination, ref T value) => Holding<T>(destination) = value;

    public static unsafe ref byte GetArrayDataReference(Array array) {
      GC.KeepAlive(array.Length);  // Null throws here.
      return ref Unsafe.AsRef<byte>((void*)Objects.AddressOfData(array));
    }

    public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value) {
      bool fits = CanHold<T>(source);
      value = fits ? Read<T>(source) : default(T);
      return fits;
    }

    public static bool TryWrite<T>(Span<byte> destination, ref T value) {
      bool fits = CanHold<T>(destination);
      if (fits) Write(destination, ref value);
      return fits;
    }

    static ref T Holding<T>(ReadOnlySpan<byte> bytes) {
      Check.Range(CanHold<T>(bytes), "length");
      return ref Unsafe.As<byte, T>(ref bytes.First);
    }

    static bool CanHold<T>(ReadOnlySpan<byte> bytes) {
      CheckPlain<T>();
      return bytes.Length >= Unsafe.SizeOf<T>();
    }

    static void CheckPlain<T>() =>
        Check.Argument(!RuntimeHelpers.IsReferenceOrContainsReferences<T>(), "The type holds references.");
  }

  // Collection expressions fill a list through these.
  public static class CollectionsMarshal {
    public static Span<T> AsSpan<T>(List<T> list) => list == null ? default(Span<T>) : list.AsSpan();
    public static void SetCount<T>(List<T> list, int count) => list.SetCount(count);
  }
}
