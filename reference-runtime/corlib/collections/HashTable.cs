namespace System.Collections.Generic {
  // The table behind Dictionary and HashSet. Entries lie in one array, chained from their buckets. Enumeration
  // walks that array, and a new entry takes the place most recently freed, or else goes at the end. So the order
  // is .NET's, and owes nothing to hash codes.
  sealed class HashTable<TKey, TValue> {
    public struct Entry {
      public TKey key;
      public TValue value;
      public int hash;
      public int next;  // A link: an index plus one, or zero at the end of a chain.
      public bool isUsed;
    }

    public readonly IEqualityComparer<TKey> comparer;
    public Entry[] entries = new Entry[4];
    public int count;

    int[] buckets = new int[4];  // Links. As many as there are entries, which is a power of two.
    int end;                     // No entry from here on has been used.
    int free;                    // A link to the chain of freed entries.
    int version;                 // As on .NET, only adding ends an enumeration.

    public HashTable(int capacity, IEqualityComparer<TKey> comparer) {
      Check.Range(capacity >= 0, "capacity");
      this.comparer = comparer ?? EqualityComparer<TKey>.Default;
    }

    // The index of the key's entry, or -1.
    public int Find(TKey key) => Find(key, HashOf(key));

    // The same, but an entry that had to be added is given as the complement of its index.
    public int FindOrAdd(TKey key, TValue value) {
      int hash = HashOf(key), index = Find(key, hash);
      if (index >= 0) return index;
      if (free != 0) {
        index = free - 1;
        free = entries[index].next;
      } else {
        if (end == entries.Length) Grow();
        index = end++;
      }
      entries[index] = new Entry { key = key, value = value, hash = hash, isUsed = true };
      Link(index);
      count++;
      version++;
      return ~index;
    }

    public void RemoveAt(int index) {
      int bucket = BucketOf(entries[index].hash), link = buckets[bucket];
      if (link == index + 1) {
        buckets[bucket] = entries[index].next;
      } else {
        while (entries[link - 1].next != index + 1) link = entries[link - 1].next;
        entries[link - 1].next = entries[index].next;
      }
      entries[index] = new Entry { next = free };
      free = index + 1;
      count--;
    }

    public void Clear() {
      Array.Clear(entries);
      Array.Clear(buckets);
      count = end = free = 0;
    }

    int HashOf(TKey key) => key == null ? 0 : comparer.GetHashCode(key);
    int BucketOf(int hash) => (hash ^ hash >> 7 ^ hash >> 16) & (buckets.Length - 1);

    int Find(TKey key, int hash) {
      int link = buckets[BucketOf(hash)];
      while (link != 0 && !(entries[link - 1].hash == hash && comparer.Equals(entries[link - 1].key, key))) {
        link = entries[link - 1].next;
      }
      return link - 1;
    }

    void Link(int index) {
      int bucket = BucketOf(entries[index].hash);
      entries[index].next = buckets[bucket];
      buckets[bucket] = index + 1;
    }

    void Grow() {
      Array.Resize(ref entries, 2 * end);
      buckets = new int[2 * end];
      for (int i = 0; i < end; i++) Link(i);
    }

    public struct Cursor {
      readonly HashTable<TKey, TValue> table;
      readonly int version;
      int next;
      public Entry current;

      public Cursor(HashTable<TKey, TValue> table) : this() {
        this.table = table;
        version = table.version;
      }

      public void Reset() => this = new Cursor(table);

      public bool MoveNext() {
        Check.Unchanged(table.version, version);
        current = default(Entry);
        while (!current.isUsed && next < table.end) current = table.entries[next++];
        return current.isUsed;
      }
    }
  }

  static class Sequences {
    public static void CopyTo<T>(IEnumerable<T> items, int count, Array array, int index) {
      var copy = new T[count];
      int next = 0;
      foreach (T item in items) copy[next++] = item;
      copy.CopyTo(array, index);
    }
  }
}
