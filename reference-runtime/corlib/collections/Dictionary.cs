namespace System.Collections.Generic {
  public partial class Dictionary<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue> {
    readonly HashTable<TKey, TValue> table;

    public Dictionary() : this(0, null) {}
    public Dictionary(int capacity) : this(capacity, null) {}
    public Dictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) {}
    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) { table = new HashTable<TKey, TValue>(capacity, comparer); }
    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) {}
    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) {}

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this((IEnumerable<KeyValuePair<TKey, TValue>>)dictionary, comparer) {}

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer) {
      Check.NotNull(collection, "collection");
      foreach (KeyValuePair<TKey, TValue> pair in collection) Add(pair.Key, pair.Value);
    }

    public int Count => table.count;
    public IEqualityComparer<TKey> Comparer => table.comparer;
    public KeyCollection Keys => new KeyCollection(this);
    public ValueCollection Values => new ValueCollection(this);

    public TValue this[TKey key] {
      get => TryGetValue(key, out TValue value)
          ? value : throw new KeyNotFoundException($"The given key '{key}' was not present in the dictionary.");
      set {
        int index = table.FindOrAdd(Checked(key), value);
        if (index >= 0) table.entries[index].value = value;
      }
    }

    public bool ContainsKey(TKey key) => table.Find(Checked(key)) >= 0;
    public bool TryGetValue(TKey key, out TValue value) => Find(key, out value) >= 0;
    public bool TryAdd(TKey key, TValue value) => table.FindOrAdd(Checked(key), value) < 0;
    public bool Remove(TKey key) => Remove(key, out TValue value);
    public void Clear() => table.Clear();

    public void Add(TKey key, TValue value) {
      if (!TryAdd(key, value)) throw new ArgumentException($"An item with the same key has already been added. Key: {key}");
    }

    public bool Remove(TKey key, out TValue value) {
      int index = Find(key, out value);
      if (index >= 0) table.RemoveAt(index);
      return index >= 0;
    }

    public bool ContainsValue(TValue value) {
      foreach (TValue held in Values) {
        if (EqualityComparer<TValue>.Default.Equals(held, value)) return true;
      }
      return false;
    }

    public Enumerator GetEnumerator() => new Enumerator(table, false);
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    IDictionaryEnumerator IDictionary.GetEnumerator() => new Enumerator(table, true);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Holds(pair);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Holds(pair) && Remove(pair.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Sequences.CopyTo(this, Count, array, index);

    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Sequences.CopyTo(this, Count, array, index);
    bool IDictionary.IsFixedSize => false;
    bool IDictionary.IsReadOnly => false;
    ICollection IDictionary.Keys => Keys;
    ICollection IDictionary.Values => Values;
    bool IDictionary.Contains(object key) => Holds(key);
    void IDictionary.Add(object key, object value) => Add(Comparers.Cast<TKey>(key), Comparers.Cast<TValue>(value));

    object IDictionary.this[object key] {
      get => Holds(key) ? (object)this[(TKey)key] : null;
      set => this[Comparers.Cast<TKey>(key)] = Comparers.Cast<TValue>(value);
    }

    void IDictionary.Remove(object key) {
      if (Holds(key)) Remove((TKey)key);
    }

    static TKey Checked(TKey key) => key != null ? key : throw new ArgumentNullException("key");

    int Find(TKey key, out TValue value) {
      int index = table.Find(Checked(key));
      value = index >= 0 ? table.entries[index].value : default(TValue);
      return index;
    }

    bool Holds(object key) {
      Check.NotNull(key, "key");
      return key is TKey && ContainsKey((TKey)key);
    }

    bool Holds(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && EqualityComparer<TValue>.Default.Equals(value, pair.Value);

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator {
      HashTable<TKey, TValue>.Cursor cursor;
      readonly bool givesEntries;

      internal Enumerator(HashTable<TKey, TValue> table, bool givesEntries) {
        cursor = new HashTable<TKey, TValue>.Cursor(table);
        this.givesEntries = givesEntries;
      }

      public KeyValuePair<TKey, TValue> Current =>
          new KeyValuePair<TKey, TValue>(cursor.current.key, cursor.current.value);

      public bool MoveNext() => cursor.MoveNext();
      public void Dispose() {}

      void IEnumerator.Reset() => cursor.Reset();
      object IEnumerator.Current => givesEntries ? new DictionaryEntry(Current.Key, Current.Value) : (object)Current;
      DictionaryEntry IDictionaryEnumerator.Entry => new DictionaryEntry(Current.Key, Current.Value);
      object IDictionaryEnumerator.Key => Current.Key;
      object IDictionaryEnumerator.Value => Current.Value;
    }
  }

  public static class CollectionExtensions {
    public static TValue GetValueOrDefault<TKey, TValue>(IReadOnlyDictionary<TKey, TValue> dictionary, TKey key) =>
        GetValueOrDefault(dictionary, key, default(TValue));

    public static TValue GetValueOrDefault<TKey, TValue>(IReadOnlyDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) {
      Check.NotNull(dictionary, "dictionary");
      return dictionary.TryGetValue(key, out TValue value) ? value : defaultValue;
    }
  }
}
