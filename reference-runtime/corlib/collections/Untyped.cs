using System.Collections.Generic;

// The collections from before generics, each a wrapper of its successor.
namespace System.Collections {
  public class ArrayList : IList, ICloneable {
    readonly List<object> list;

    public ArrayList() : this(0) {}
    public ArrayList(int capacity) { list = new List<object>(capacity); }
    public ArrayList(ICollection c) : this() { AddRange(c); }

    public virtual int Count => list.Count;
    public virtual int Capacity { get => list.Capacity; set => list.Capacity = value; }
    public virtual object this[int index] { get => list[index]; set => list[index] = value; }
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual int Add(object value) => ((IList)list).Add(value);
    public virtual void Insert(int index, object value) => list.Insert(index, value);
    public virtual void Remove(object obj) => list.Remove(obj);
    public virtual void RemoveAt(int index) => list.RemoveAt(index);
    public virtual void Clear() => list.Clear();
    public virtual bool Contains(object item) => list.Contains(item);
    public virtual int IndexOf(object value) => list.IndexOf(value);
    public virtual void Reverse() => list.Reverse();
    public virtual void Sort() => list.Sort();
    public virtual object Clone() => new ArrayList(this);
    public virtual IEnumerator GetEnumerator() => list.GetEnumerator();
    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int index) => ToArray().CopyTo(array, index);
    public virtual object[] ToArray() => list.ToArray();

    public virtual Array ToArray(Type type) {
      Array array = Array.CreateInstance(type, Count);
      CopyTo(array);
      return array;
    }

    public virtual void AddRange(ICollection c) {
      Check.NotNull(c, "c");
      var items = new object[c.Count];
      c.CopyTo(items, 0);
      list.AddRange(items);
    }
  }

  // It enumerates in the order of Dictionary. The order on .NET follows from hash codes.
  public class Hashtable : IDictionary {
    readonly IDictionary table;

    public Hashtable() : this(0) {}
    public Hashtable(int capacity) { table = new Dictionary<object, object>(capacity); }

    public virtual int Count => table.Count;
    public virtual object this[object key] { get => table[key]; set => table[key] = value; }
    public virtual ICollection Keys => InSomeOrder().Keys;
    public virtual ICollection Values => InSomeOrder().Values;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Add(object key, object value) => table.Add(key, value);
    public virtual void Remove(object key) => table.Remove(key);
    public virtual void Clear() => table.Clear();
    public virtual bool Contains(object key) => table.Contains(key);
    public virtual bool ContainsKey(object key) => table.Contains(key);
    public virtual bool ContainsValue(object value) => ((Dictionary<object, object>)table).ContainsValue(value);
    public virtual IDictionaryEnumerator GetEnumerator() => InSomeOrder().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public virtual void CopyTo(Array array, int index) {
      var entries = new ArrayList();
      foreach (object entry in this) entries.Add(entry);
      entries.CopyTo(array, index);
    }

    IDictionary InSomeOrder() {
      if (table.Count > 1) Runtime.VirtualMachine.LeaveToPlatform();
      return table;
    }
  }
}
