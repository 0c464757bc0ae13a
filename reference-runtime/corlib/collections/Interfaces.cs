namespace System.Collections {
  public interface IEnumerable { IEnumerator GetEnumerator(); }
  public interface IComparer { int Compare(object x, object y); }
  public interface IStructuralComparable { int CompareTo(object other, IComparer comparer); }

  public interface IEnumerator {
    bool MoveNext();
    object Current { get; }
    void Reset();
  }

  public interface IEqualityComparer {
    bool Equals(object x, object y);
    int GetHashCode(object obj);
  }

  public interface IStructuralEquatable {
    bool Equals(object other, IEqualityComparer comparer);
    int GetHashCode(IEqualityComparer comparer);
  }

  public interface ICollection : IEnumerable {
    int Count { get; }
    object SyncRoot { get; }
    bool IsSynchronized { get; }
    void CopyTo(Array array, int index);
  }

  public interface IList : ICollection {
    object this[int index] { get; set; }
    bool IsReadOnly { get; }
    bool IsFixedSize { get; }
    int Add(object value);
    bool Contains(object value);
    void Clear();
    int IndexOf(object value);
    void Insert(int index, object value);
    void Remove(object value);
    void RemoveAt(int index);
  }

  public interface IDictionary : ICollection {
    object this[object key] { get; set; }
    ICollection Keys { get; }
    ICollection Values { get; }
    bool IsReadOnly { get; }
    bool IsFixedSize { get; }
    bool Contains(object key);
    void Add(object key, object value);
    void Clear();
    new IDictionaryEnumerator GetEnumerator();
    void Remove(object key);
  }

  public interface IDictionaryEnumerator : IEnumerator {
    object Key { get; }
    object Value { get; }
    DictionaryEntry Entry { get; }
  }

  public struct DictionaryEntry {
    public DictionaryEntry(object key, object value) {
      Key = key;
      Value = value;
    }

    public object Key { get; set; }
    public object Value { get; set; }
    public override string ToString() => "[" + Key + ", " + Value + "]";
  }
}

namespace System.Collections.Generic {
  public interface IEnumerable<out T> : IEnumerable { new IEnumerator<T> GetEnumerator(); }
  public interface IEnumerator<out T> : IDisposable, IEnumerator { new T Current { get; } }
  public interface IComparer<in T> { int Compare(T x, T y); }
  public interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count { get; } }
  public interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[int index] { get; } }

  public interface IEqualityComparer<in T> {
    bool Equals(T x, T y);
    int GetHashCode(T obj);
  }

  public interface ICollection<T> : IEnumerable<T> {
    int Count { get; }
    bool IsReadOnly { get; }
    void Add(T item);
    void Clear();
    bool Contains(T item);
    void CopyTo(T[] array, int arrayIndex);
    bool Remove(T item);
  }

  public interface IList<T> : ICollection<T> {
    T this[int index] { get; set; }
    int IndexOf(T item);
    void Insert(int index, T item);
    void RemoveAt(int index);
  }

  public interface ISet<T> : ICollection<T> {
    new bool Add(T item);
    void UnionWith(IEnumerable<T> other);
    void IntersectWith(IEnumerable<T> other);
    void ExceptWith(IEnumerable<T> other);
    void SymmetricExceptWith(IEnumerable<T> other);
    bool IsSubsetOf(IEnumerable<T> other);
    bool IsSupersetOf(IEnumerable<T> other);
    bool IsProperSubsetOf(IEnumerable<T> other);
    bool IsProperSupersetOf(IEnumerable<T> other);
    bool Overlaps(IEnumerable<T> other);
    bool SetEquals(IEnumerable<T> other);
  }

  public interface IDictionary<TKey, TValue> : ICollection<KeyValuePair<TKey, TValue>> {
    TValue this[TKey key] { get; set; }
    ICollection<TKey> Keys { get; }
    ICollection<TValue> Values { get; }
    bool ContainsKey(TKey key);
    void Add(TKey key, TValue value);
    bool Remove(TKey key);
    bool TryGetValue(TKey key, out TValue value);
  }

  public interface IReadOnlyDictionary<TKey, TValue> : IReadOnlyCollection<KeyValuePair<TKey, TValue>> {
    TValue this[TKey key] { get; }
    IEnumerable<TKey> Keys { get; }
    IEnumerable<TValue> Values { get; }
    bool ContainsKey(TKey key);
    bool TryGetValue(TKey key, out TValue value);
  }

  public static class KeyValuePair {
    public static KeyValuePair<TKey, TValue> Create<TKey, TValue>(TKey key, TValue value) =>
        new KeyValuePair<TKey, TValue>(key, value);
  }

  public struct KeyValuePair<TKey, TValue> {
    readonly TKey key;
    readonly TValue value;

    public KeyValuePair(TKey key, TValue value) {
      this.key = key;
      this.value = value;
    }

    public TKey Key => key;
    public TValue Value => value;
    public override string ToString() => "[" + key + ", " + value + "]";

    public void Deconstruct(out TKey key, out TValue value) {
      key = Key;
      value = Value;
    }
  }
}
