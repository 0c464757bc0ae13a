using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;

namespace System {
  // An array's shape and elements. A "position" counts through all elements from zero, whatever the bounds.
  public abstract unsafe partial class Array : ICloneable, IList, IStructuralComparable, IStructuralEquatable {
    readonly void* length;  // The count of all elements, as a native int.

    internal Array() {}

    public int Length => (int)length;
    public long LongLength => (long)length;
    public static int MaxLength => 0x7FFFFFC7;
    public int Rank => RankOf(this);
    public int GetLength(int dimension) => LengthOf(this, dimension);
    public long GetLongLength(int dimension) => GetLength(dimension);
    public int GetLowerBound(int dimension) => LowerBoundOf(this, dimension);
    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;
    public object Clone() => MemberwiseClone();

    public object GetValue(int index) => Load(this, PositionOf(&index, 1));
    public object GetValue(long index) => GetValue(Narrow(index));
    public object GetValue(int index1, int index2) => GetValue(new[] { index1, index2 });
    public object GetValue(long index1, long index2) => GetValue(new[] { index1, index2 });
    public object GetValue(int index1, int index2, int index3) => GetValue(new[] { index1, index2, index3 });
    public object GetValue(params int[] indices) => Load(this, PositionOf(indices));
    public object GetValue(params long[] indices) => GetValue(ConvertAll(indices, Narrow));

    public void SetValue(object value, int index) => Store(this, PositionOf(&index, 1), value);
    public void SetValue(object value, long index) => SetValue(value, Narrow(index));
    public void SetValue(object value, int index1, int index2) => SetValue(value, new[] { index1, index2 });
    public void SetValue(object value, long index1, long index2) => SetValue(value, new[] { index1, index2 });
    public void SetValue(object value, int i1, int i2, int i3) => SetValue(value, new[] { i1, i2, i3 });
    public void SetValue(object value, params int[] indices) => Store(this, PositionOf(indices), value);
    public void SetValue(object value, params long[] indices) => SetValue(value, ConvertAll(indices, Narrow));

    public static Array CreateInstance(Type elementType, int length) => CreateInstance(elementType, new[] { length });

    public static Array CreateInstance(Type elementType, params long[] lengths) =>
        CreateInstance(elementType, ConvertAll(lengths, Narrow));

    public static Array CreateInstance(Type elementType, int length1, int length2) =>
        CreateInstance(elementType, new[] { length1, length2 });

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3) =>
        CreateInstance(elementType, new[] { length1, length2, length3 });

    public static Array CreateInstance(Type elementType, params int[] lengths) {
      Check.NotNull(lengths, "lengths");
      return CreateInstance(elementType, lengths, new int[lengths.Length]);
    }

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds) {
      Check.NotNull(elementType, "elementType");
      return Create(elementType.Handle, lengths, lowerBounds);
    }

    public static T[] Empty<T>() => EmptyArray<T>.Value;
    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => new ReadOnlyCollection<T>(array);

    public static void Resize<T>(ref T[] array, int newSize) {
      Check.Range(newSize >= 0, "newSize");
      if (array != null && array.Length == newSize) return;
      var resized = new T[newSize];
      if (array != null) Copy(array, 0, resized, 0, Math.Min(array.Length, newSize));
      array = resized;
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Copy(Array source, int sourceIndex, Array destination, int destinationIndex, int length);

    public static void Copy(Array source, long sourceIndex, Array destination, long destinationIndex, long length) =>
        Copy(source, Narrow(sourceIndex), destination, Narrow(destinationIndex), Narrow(length));

    public static void Copy(Array source, Array destination, int length) =>
        Copy(source, LowerBoundOf(source, 0), destination, LowerBoundOf(destination, 0), length);

    public static void Copy(Array source, Array destination, long length) => Copy(source, destination, Narrow(length));
    public void CopyTo(Array array, long index) => CopyTo(array, Narrow(index));

    public void CopyTo(Array array, int index) {
      Check.Argument(RankOf(array) == 1, "Only single dimensional arrays are supported for the requested action.");
      Copy(this, GetLowerBound(0), array, index, Length);
    }

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void Clear(Array array, int index, int length);
    public static void Clear(Array array) => Clear(array, LowerBoundOf(array, 0), array.Length);

    public IEnumerator GetEnumerator() => new Enumerator(this);
    int ICollection.Count => Length;
    object IList.this[int index] { get => GetValue(index); set => SetValue(value, index); }
    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);
    int IList.IndexOf(object value) => IndexOf(this, value);
    void IList.Clear() => Clear(this);
    int IList.Add(object value) => throw FixedSize();
    void IList.Insert(int index, object value) => throw FixedSize();
    void IList.Remove(object value) => throw FixedSize();
    void IList.RemoveAt(int index) => throw FixedSize();

    int IStructuralComparable.CompareTo(object other, IComparer comparer) {
      if (other == null) return 1;
      var array = other as Array;
      Check.Argument(array != null && array.Length == Length, "The object is not an array of the same length.");
      int order = 0;
      for (int i = 0; order == 0 && i < Length; i++) order = comparer.Compare(GetValue(i), array.GetValue(i));
      return order;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) {
      var array = other as Array;
      if (array == null || array.Length != Length) return false;
      for (int i = 0; array != this && i < Length; i++) {
        if (!comparer.Equals(GetValue(i), array.GetValue(i))) return false;
      }
      return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) {
      int hash = 0;
      for (int i = 0; i < Length; i++) hash = HashCode.Mix(hash, comparer.GetHashCode(GetValue(i)));
      return hash;
    }

    internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");

    static int Narrow(long value) {
      Check.Range(value == (int)value, "index");
      return (int)value;
    }

    int PositionOf(int[] indices) {
      Check.NotNull(indices, "indices");
      fixed (int* first = indices) return PositionOf(first, indices.Length);
    }

    int PositionOf(int* indices, int count) {
      Check.Argument(count == Rank, "Indices length does not match the array rank.");
      int position = 0;
      for (int dimension = 0; dimension < count; dimension++) {
        long index = (long)indices[dimension] - GetLowerBound(dimension);
        if (index < 0 || index >= GetLength(dimension)) throw Check.OutsideArray();
        position = position * GetLength(dimension) + (int)index;
      }
      return position;
    }

    // These throw ArgumentNullException for a null array.
    [MethodImpl(MethodImplOptions.InternalCall)] static extern int RankOf(Array array);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern int LengthOf(Array array, int dimension);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern int LowerBoundOf(Array array, int dimension);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern object Load(Array array, int position);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void Store(Array array, int position, object value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern Array Create(IntPtr element, Array lengths, Array bounds);

    static class EmptyArray<T> {
      public static readonly T[] Value = new T[0];
    }

    sealed class Enumerator : ArrayCursor, IEnumerator {
      public Enumerator(Array array) : base(array) {}
      public object Current => Load(array, Position);
    }
  }

  abstract class ArrayCursor {
    protected readonly Array array;
    int position = -1;

    protected ArrayCursor(Array array) { this.array = array; }

    public bool MoveNext() => position < array.Length && ++position < array.Length;
    public void Reset() => position = -1;

    protected int Position {
      get {
        Check.State((uint)position < (uint)array.Length, "Enumeration has either not started or has already finished.");
        return position;
      }
    }
  }

  // The VM makes this the parent of T[], and Array its parent. So `this` is always a T[].
  class ArrayOf<T> : IList<T>, IReadOnlyList<T> {
    T[] Items => Unsafe.As<T[]>(this);

    public int Count => Items.Length;
    bool ICollection<T>.IsReadOnly => true;
    public T this[int index] { get => Items[Checked(index)]; set => Items[Checked(index)] = value; }
    int IList<T>.IndexOf(T item) => Array.IndexOf(Items, item);
    bool ICollection<T>.Contains(T item) => Array.IndexOf(Items, item) >= 0;
    void ICollection<T>.CopyTo(T[] array, int index) => Array.Copy(Items, 0, array, index, Count);
    void ICollection<T>.Add(T item) => throw Array.FixedSize();
    void ICollection<T>.Clear() => throw Array.FixedSize();
    bool ICollection<T>.Remove(T item) => throw Array.FixedSize();
    void IList<T>.Insert(int index, T item) => throw Array.FixedSize();
    void IList<T>.RemoveAt(int index) => throw Array.FixedSize();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new Enumerator(Items);
    IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();

    int Checked(int index) {
      Check.Range((uint)index < (uint)Count, "index");
      return index;
    }

    sealed class Enumerator : ArrayCursor, IEnumerator<T> {
      public Enumerator(T[] array) : base(array) {}
      public T Current => Unsafe.As<T[]>(array)[Position];
      object IEnumerator.Current => Current;
      public void Dispose() {}
    }
  }
}
