using System.Collections;
using System.Collections.Generic;

namespace System {
  // Searching, sorting and the like. The forms that take an Array work on a copy of its elements as objects.
  public abstract partial class Array {
    public static void Fill<T>(T[] array, T value) => Fill(array, value, 0, CountOf(array));

    public static void Fill<T>(T[] array, T value, int startIndex, int count) {
      Check.Within(startIndex, count, CountOf(array));
      for (int i = 0; i < count; i++) array[startIndex + i] = value;
    }

    public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0);
    public static int IndexOf<T>(T[] array, T value, int start) => IndexOf(array, value, start, CountOf(array) - start);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count) {
      Check.Within(startIndex, count, CountOf(array));
      EqualityComparer<T> comparer = EqualityComparer<T>.Default;
      for (int i = startIndex; i < startIndex + count; i++) {
        if (comparer.Equals(array[i], value)) return i;
      }
      return -1;
    }

    public static int LastIndexOf<T>(T[] array, T value) => LastIndexOf(array, value, CountOf(array) - 1);
    public static int LastIndexOf<T>(T[] array, T value, int start) => LastIndexOf(array, value, start, start + 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count) =>
        FindLastIndex(array, startIndex, count, item => EqualityComparer<T>.Default.Equals(item, value));

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);
    public static T Find<T>(T[] array, Predicate<T> match) => ItemOrDefault(array, FindIndex(array, match));
    public static T FindLast<T>(T[] array, Predicate<T> match) => ItemOrDefault(array, FindLastIndex(array, match));

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, CountOf(array) - 1, match);

    public static int FindLastIndex<T>(T[] array, int start, Predicate<T> match) =>
        FindLastIndex(array, start, start + 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) {
      Check.NotNull(match, "match");
      if (CountOf(array) == 0) return -1;
      for (int i = startIndex, first = Check.Backwards(startIndex, count, array.Length); i >= first; i--) {
        if (match(array[i])) return i;
      }
      return -1;
    }

    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, CountOf(array) - startIndex, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) {
      Check.Within(startIndex, count, CountOf(array));
      Check.NotNull(match, "match");
      for (int i = startIndex; i < startIndex + count; i++) {
        if (match(array[i])) return i;
      }
      return -1;
    }

    public static bool TrueForAll<T>(T[] array, Predicate<T> match) {
      Check.NotNull(match, "match");
      return !Exists(array, item => !match(item));
    }

    public static T[] FindAll<T>(T[] array, Predicate<T> match) {
      Check.NotNull(match, "match");
      var found = new T[CountOf(array)];
      int count = 0;
      foreach (T item in array) {
        if (match(item)) found[count++] = item;
      }
      Resize(ref found, count);
      return found;
    }

    public static void ForEach<T>(T[] array, Action<T> action) {
      Check.NotNull(action, "action");
      for (int i = 0; i < CountOf(array); i++) action(array[i]);
    }

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter) {
      Check.NotNull(converter, "converter");
      var result = new TOutput[CountOf(array)];
      for (int i = 0; i < result.Length; i++) result[i] = converter(array[i]);
      return result;
    }

    public static void Reverse<T>(T[] array) => Reverse(array, 0, CountOf(array));

    public static void Reverse<T>(T[] array, int index, int length) {
      Check.Slice(index, length, CountOf(array));
      for (int low = index, high = index + length - 1; low < high; low++, high--) Swap(array, low, high);
    }

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
        BinarySearch(array, 0, CountOf(array), value, comparer);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer) {
      Check.Slice(index, length, CountOf(array));
      return Sorting.Search(array, index, length, value, Sorting.Order(comparer));
    }

    public static void Sort<T>(T[] array) => Sort(array, (IComparer<T>)null);
    public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, CountOf(array), comparer);
    public static void Sort<T>(T[] array, int index, int length) => Sort(array, index, length, null);
    public static void Sort<T>(T[] array, Comparison<T> comparison) => Sort(array, Comparer<T>.Create(comparison));

    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer) =>
        Sort(array, (T[])null, index, length, comparer);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort(keys, items, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) =>
        Sort(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) =>
        Sort(keys, items, 0, CountOf(keys), comparer);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer) {
      Check.Slice(index, length, CountOf(keys));
      if (items != null) Check.Slice(index, length, items.Length);
      new Sorter<TKey, TValue>(keys, items, Sorting.Order(comparer)).Sort(index, length);
    }

    public static int IndexOf(Array array, object value) => IndexOf(Boxed(array), value) + array.GetLowerBound(0);

    public static int IndexOf(Array array, object value, int start) =>
        IndexOf(array, value, start, LowerBoundOf(array, 0) + array.Length - start);

    public static int IndexOf(Array array, object value, int startIndex, int count) =>
        IndexOf(Boxed(array), value, startIndex - array.GetLowerBound(0), count) + array.GetLowerBound(0);

    public static int LastIndexOf(Array array, object value) =>
        LastIndexOf(Boxed(array), value) + array.GetLowerBound(0);

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object value, IComparer comparer) {
      int found = BinarySearch(Boxed(array), value, Adapt(comparer));
      return found >= 0 ? found + array.GetLowerBound(0) : found - array.GetLowerBound(0);
    }

    public static void Reverse(Array array) => Reverse(array, LowerBoundOf(array, 0), array.Length);

    public static void Reverse(Array array, int index, int length) {
      object[] items = Boxed(array);
      Reverse(items, index - array.GetLowerBound(0), length);
      Copy(items, array, items.Length);
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);
    public static void Sort(Array array, IComparer comparer) => Sort(array, null, comparer);
    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer comparer) =>
        Sort(array, null, index, length, comparer);

    public static void Sort(Array keys, Array items) => Sort(keys, items, null);
    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, IComparer comparer) =>
        Sort(keys, items, LowerBoundOf(keys, 0), keys.Length, comparer);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer) {
      object[] boxedKeys = Boxed(keys), boxedItems = items == null ? null : Boxed(items);
      Sort(boxedKeys, boxedItems, index - keys.GetLowerBound(0), length, Adapt(comparer));
      Copy(boxedKeys, keys, keys.Length);
      if (items != null) Copy(boxedItems, items, items.Length);
    }

    internal static T ItemOrDefault<T>(T[] array, int index) => index >= 0 ? array[index] : default(T);

    internal static void Swap<T>(T[] array, int i, int j) {
      T item = array[i];
      array[i] = array[j];
      array[j] = item;
    }

    static int CountOf(Array array) {
      Check.NotNull(array, "array");
      return array.Length;
    }

    static object[] Boxed(Array array) {
      var items = new object[CountOf(array)];
      Copy(array, items, items.Length);
      return items;
    }

    static IComparer<object> Adapt(IComparer comparer) =>
        comparer == null ? null : Comparer<object>.Create(comparer.Compare);
  }
}
