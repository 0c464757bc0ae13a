namespace System.Collections.Generic {
  public class List<T> : IList<T>, IList, IReadOnlyList<T> {
    T[] items;
    int count;
    int version;  // Changes with the content, which ends every enumeration.

    public List() : this(0) {}
    public List(IEnumerable<T> collection) : this((collection as ICollection<T>)?.Count ?? 0) { AddRange(collection); }

    public List(int capacity) {
      Check.Range(capacity >= 0, "capacity");
      items = new T[capacity];
    }

    public int Count => count;

    public int Capacity {
      get => items.Length;
      set {
        Check.Range(value >= count, "value");
        Array.Resize(ref items, value);
      }
    }

    public T this[int index] {
      get => items[Checked(index)];
      set {
        items[Checked(index)] = value;
        version++;
      }
    }

    public int EnsureCapacity(int capacity) {
      Check.Range(capacity >= 0, "capacity");
      if (capacity > items.Length) Capacity = Math.Max(capacity, items.Length == 0 ? 4 : 2 * items.Length);
      return Capacity;
    }

    public void TrimExcess() {
      if (count < (int)(items.Length * 0.9)) Capacity = count;
    }

    public void Add(T item) {
      if (count == items.Length) EnsureCapacity(count + 1);
      items[count++] = item;
      version++;
    }

    public void Insert(int index, T item) {
      OpenGap(index, 1);
      items[index] = item;
    }

    public void AddRange(IEnumerable<T> collection) => InsertRange(count, collection);

    public void InsertRange(int index, IEnumerable<T> collection) {
      Check.NotNull(collection, "collection");
      Check.Range((uint)index <= (uint)count, "index");
      var sized = (collection == this ? ToArray() : collection) as ICollection<T>;
      if (sized == null) {
        foreach (T item in collection) Insert(index++, item);
      } else if (sized.Count > 0) {
        OpenGap(index, sized.Count);
        sized.CopyTo(items, index);
      }
    }

    public void Clear() => RemoveRange(0, count);
    public void RemoveAt(int index) => RemoveRange(Checked(index), 1);

    public bool Remove(T item) {
      int index = IndexOf(item);
      if (index >= 0) RemoveAt(index);
      return index >= 0;
    }

    public void RemoveRange(int index, int count) {
      Check.Slice(index, count, Count);
      this.count -= count;
      Array.Copy(items, index + count, items, index, Count - index);
      Array.Clear(items, Count, count);
      version++;
    }

    public int RemoveAll(Predicate<T> match) {
      Check.NotNull(match, "match");
      int kept = 0;
      for (int i = 0; i < count; i++) {
        if (!match(items[i])) items[kept++] = items[i];
      }
      int removed = count - kept;
      if (removed > 0) RemoveRange(kept, removed);
      return removed;
    }

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => IndexOf(item, 0);
    public int IndexOf(T item, int index) => IndexOf(item, index, count - index);
    public int LastIndexOf(T item) => Array.LastIndexOf(ToArray(), item);
    public int LastIndexOf(T item, int index) => Array.LastIndexOf(ToArray(), item, index);

    public int IndexOf(T item, int index, int count) {
      Check.Within(index, count, Count);
      return Array.IndexOf(items, item, index, count);
    }

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;
    public bool TrueForAll(Predicate<T> match) => Array.TrueForAll(ToArray(), match);
    public T Find(Predicate<T> match) => Array.ItemOrDefault(items, FindIndex(match));
    public T FindLast(Predicate<T> match) => Array.ItemOrDefault(items, FindLastIndex(match));
    public int FindIndex(Predicate<T> match) => FindIndex(0, match);

    public int FindIndex(int startIndex, Predicate<T> match) =>
        Array.FindIndex(items, startIndex, count - startIndex, match);

    public int FindIndex(int startIndex, int count, Predicate<T> match) =>
        Array.FindIndex(ToArray(), startIndex, count, match);

    public int FindLastIndex(Predicate<T> match) => Array.FindLastIndex(ToArray(), match);
    public int FindLastIndex(int startIndex, Predicate<T> match) => Array.FindLastIndex(ToArray(), startIndex, match);
    public List<T> FindAll(Predicate<T> match) => new List<T>(Array.FindAll(ToArray(), match));
    public int BinarySearch(T item) => BinarySearch(item, null);
    public int BinarySearch(T item, IComparer<T> comparer) => Array.BinarySearch(items, 0, count, item, comparer);

    public int BinarySearch(int index, int count, T item, IComparer<T> comparer) =>
        Array.BinarySearch(ToArray(), index, count, item, comparer);

    public List<TOutput> ConvertAll<TOutput>(Converter<T, TOutput> converter) =>
        new List<TOutput>(Array.ConvertAll(ToArray(), converter));

    public void ForEach(Action<T> action) {
      Check.NotNull(action, "action");
      foreach (T item in this) action(item);
    }

    public void Reverse() => Reverse(0, count);

    public void Reverse(int index, int count) {
      Check.Slice(index, count, Count);
      Array.Reverse(items, index, count);
      version++;
    }

    public void Sort() => Sort(0, count, null);
    public void Sort(IComparer<T> comparer) => Sort(0, count, comparer);
    public void Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

    public void Sort(int index, int count, IComparer<T> comparer) {
      Check.Slice(index, count, Count);
      Array.Sort(items, index, count, comparer);
      version++;
    }

    public T[] ToArray() => GetRange(0, count).items;
    public ObjectModel.ReadOnlyCollection<T> AsReadOnly() => new ObjectModel.ReadOnlyCollection<T>(this);
    public List<T> Slice(int start, int length) => GetRange(start, length);
    public void CopyTo(T[] array) => CopyTo(array, 0);
    public void CopyTo(T[] array, int arrayIndex) => CopyTo(0, array, arrayIndex, count);

    public void CopyTo(int index, T[] array, int arrayIndex, int count) {
      Check.Slice(index, count, Count);
      Array.Copy(items, index, array, arrayIndex, count);
    }

    public List<T> GetRange(int index, int count) {
      var range = new List<T>(count) { count = count };
      CopyTo(index, range.items, 0, count);
      return range;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => ToArray().CopyTo(array, index);
    bool IList.IsFixedSize => false;
    bool IList.IsReadOnly => false;
    object IList.this[int index] { get => this[index]; set => this[index] = Comparers.Cast<T>(value); }
    bool IList.Contains(object value) => ((IList)this).IndexOf(value) >= 0;
    int IList.IndexOf(object value) => Comparers.Fits<T>(value) ? IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Insert(index, Comparers.Cast<T>(value));

    int IList.Add(object value) {
      Add(Comparers.Cast<T>(value));
      return count - 1;
    }

    void IList.Remove(object value) {
      if (Comparers.Fits<T>(value)) Remove((T)value);
    }

    internal Span<T> AsSpan() => new Span<T>(items, 0, count);

    internal void SetCount(int wanted) {
      Check.Range(wanted >= 0, "count");
      if (wanted < count) RemoveRange(wanted, count - wanted);
      else OpenGap(count, wanted - count);
    }

    int Checked(int index) {
      Check.Range((uint)index < (uint)count, "index");
      return index;
    }

    void OpenGap(int index, int length) {
      Check.Range((uint)index <= (uint)count, "index");
      EnsureCapacity(count + length);
      Array.Copy(items, index, items, index + length, count - index);
      count += length;
      version++;
    }

    public struct Enumerator : IEnumerator<T> {
      readonly List<T> list;
      readonly int version;
      int next;

      internal Enumerator(List<T> list) : this() {
        this.list = list;
        version = list.version;
      }

      public T Current { get; private set; }
      object IEnumerator.Current => Current;
      void IEnumerator.Reset() => this = new Enumerator(list);
      public void Dispose() {}

      public bool MoveNext() {
        Check.Unchanged(list.version, version);
        bool hasMore = next < list.count;
        Current = hasMore ? list.items[next++] : default(T);
        return hasMore;
      }
    }
  }
}
