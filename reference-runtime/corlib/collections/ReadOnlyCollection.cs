using System.Collections.Generic;

namespace System.Collections.ObjectModel {
  public class ReadOnlyCollection<T> : IList<T>, IList, IReadOnlyList<T> {
    public ReadOnlyCollection(IList<T> list) {
      Check.NotNull(list, "list");
      Items = list;
    }

    protected IList<T> Items { get; }
    public int Count => Items.Count;
    public T this[int index] => Items[index];
    public bool Contains(T value) => Items.Contains(value);
    public int IndexOf(T value) => Items.IndexOf(value);
    public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
    public IEnumerator<T> GetEnumerator() => Items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection<T>.IsReadOnly => true;
    T IList<T>.this[int index] { get => this[index]; set => throw ReadOnly(); }
    void ICollection<T>.Add(T item) => throw ReadOnly();
    void ICollection<T>.Clear() => throw ReadOnly();
    bool ICollection<T>.Remove(T item) => throw ReadOnly();
    void IList<T>.Insert(int index, T item) => throw ReadOnly();
    void IList<T>.RemoveAt(int index) => throw ReadOnly();

    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo(this, Count, array, index);
    bool IList.IsFixedSize => true;
    bool IList.IsReadOnly => true;
    object IList.this[int index] { get => this[index]; set => throw ReadOnly(); }
    bool IList.Contains(object value) => Comparers.Fits<T>(value) && Contains((T)value);
    int IList.IndexOf(object value) => Comparers.Fits<T>(value) ? IndexOf((T)value) : -1;
    int IList.Add(object value) => throw ReadOnly();
    void IList.Clear() => throw ReadOnly();
    void IList.Insert(int index, object value) => throw ReadOnly();
    void IList.Remove(object value) => throw ReadOnly();
    void IList.RemoveAt(int index) => throw ReadOnly();

    static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");
  }
}
