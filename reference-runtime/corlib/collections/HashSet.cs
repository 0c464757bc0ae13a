namespace System.Collections.Generic {
  public class HashSet<T> : ISet<T>, IReadOnlyCollection<T> {
    readonly HashTable<T, bool> table;  // The values are not used.

    public HashSet() : this(0, null) {}
    public HashSet(int capacity) : this(capacity, null) {}
    public HashSet(IEqualityComparer<T> comparer) : this(0, comparer) {}
    public HashSet(int capacity, IEqualityComparer<T> comparer) { table = new HashTable<T, bool>(capacity, comparer); }
    public HashSet(IEnumerable<T> collection) : this(collection, null) {}
    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer) { UnionWith(collection); }

    public int Count => table.count;
    public IEqualityComparer<T> Comparer => table.comparer;
    public bool Contains(T item) => table.Find(item) >= 0;
    public bool Add(T item) => table.FindOrAdd(item, false) < 0;
    public void Clear() => table.Clear();
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => Sequences.CopyTo(this, Count, array, arrayIndex);

    public bool TryGetValue(T equalValue, out T actualValue) {
      int index = table.Find(equalValue);
      actualValue = index >= 0 ? table.entries[index].key : default(T);
      return index >= 0;
    }

    public bool Remove(T item) {
      int index = table.Find(item);
      if (index >= 0) table.RemoveAt(index);
      return index >= 0;
    }

    public int RemoveWhere(Predicate<T> match) {
      Check.NotNull(match, "match");
      int before = Count;
      foreach (T item in this) {
        if (match(item)) Remove(item);
      }
      return before - Count;
    }

    public void UnionWith(IEnumerable<T> other) {
      Check.NotNull(other, "other");
      foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other) {
      foreach (T item in SetOf(other)) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other) {
      HashSet<T> set = SetOf(other);
      RemoveWhere(item => !set.Contains(item));
    }

    // On .NET, a set is merged in one pass and any other sequence in two, which decides where new items go.
    public void SymmetricExceptWith(IEnumerable<T> other) {
      HashSet<T> common = new HashSet<T>(Comparer);
      foreach (T item in SetOf(other)) {
        if (Add(item)) continue;
        if (other is HashSet<T>) Remove(item);
        else common.Add(item);
      }
      RemoveWhere(common.Contains);
    }

    public bool Overlaps(IEnumerable<T> other) => CountCommon(other, out int theirs) > 0;
    public bool SetEquals(IEnumerable<T> other) => CountCommon(other, out int theirs) == Count && theirs == Count;
    public bool IsSubsetOf(IEnumerable<T> other) => CountCommon(other, out int theirs) == Count;
    public bool IsProperSubsetOf(IEnumerable<T> other) => CountCommon(other, out int theirs) == Count && theirs > Count;
    public bool IsSupersetOf(IEnumerable<T> other) => CountCommon(other, out int theirs) == theirs;

    public bool IsProperSupersetOf(IEnumerable<T> other) =>
        CountCommon(other, out int theirs) == theirs && theirs < Count;

    public Enumerator GetEnumerator() => new Enumerator(table);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);

    HashSet<T> SetOf(IEnumerable<T> other) => new HashSet<T>(other, Comparer);

    int CountCommon(IEnumerable<T> other, out int theirs) {
      HashSet<T> set = SetOf(other);
      theirs = set.Count;
      return set.RemoveWhere(Contains);
    }

    public struct Enumerator : IEnumerator<T> {
      HashTable<T, bool>.Cursor cursor;

      internal Enumerator(HashTable<T, bool> table) { cursor = new HashTable<T, bool>.Cursor(table); }

      public T Current => cursor.current.key;
      public bool MoveNext() => cursor.MoveNext();
      public void Dispose() {}
      object IEnumerator.Current => Current;
      void IEnumerator.Reset() => cursor.Reset();
    }
  }
}
