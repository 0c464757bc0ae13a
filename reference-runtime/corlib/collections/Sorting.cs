namespace System.Collections.Generic {
  static class Sorting {
    public static IComparer<T> Order<T>(IComparer<T> comparer) => comparer ?? Comparer<T>.Default;

    public static Exception Failure(Exception cause) =>
        new InvalidOperationException("Failed to compare two elements in the array.", cause);

    // The index of the value, or the complement of where it belongs.
    public static int Search<T>(T[] array, int index, int length, T value, IComparer<T> comparer) {
      int low = index, high = index + length - 1;
      try {
        while (low <= high) {
          int middle = low + (high - low) / 2;
          int order = comparer.Compare(array[middle], value);
          if (order == 0) return middle;
          if (order < 0) low = middle + 1;
          else high = middle - 1;
        }
      } catch (Exception cause) {
        throw Failure(cause);
      }
      return ~low;
    }
  }

  // Introsort. It is not stable, and a program can see where equal keys end up, so the choices are .NET's: a
  // median of three, insertion up to 16 keys, and heapsort below twice the logarithmic depth.
  struct Sorter<TKey, TValue> {
    const int InsertionLimit = 16;

    readonly TKey[] keys;
    readonly TValue[] values;  // May be null.
    readonly IComparer<TKey> comparer;

    public Sorter(TKey[] keys, TValue[] values, IComparer<TKey> comparer) {
      this.keys = keys;
      this.values = values;
      this.comparer = comparer;
    }

    public void Sort(int index, int length) {
      int depth = 0;
      for (int rest = length; rest > 0; rest >>= 1) depth += 2;
      try {
        Sort(index, index + length - 1, depth);
      } catch (IndexOutOfRangeException) {
        throw new ArgumentException("Unable to sort because the IComparer.Compare() method returns inconsistent results.");
      } catch (Exception cause) {
        throw Sorting.Failure(cause);
      }
    }

    void Sort(int first, int last, int depth) {
      for (; last - first >= InsertionLimit; depth--) {
        if (depth == 0) {
          SortByHeap(first, last - first + 1);
          return;
        }
        int pivot = Partition(first, last);
        Sort(pivot + 1, last, depth - 1);
        last = pivot - 1;
      }
      if (last - first == 1) OrderTwo(first, last);
      else if (last - first == 2) OrderThree(first, first + 1, last);
      else SortByInsertion(first, last);
    }

    int Partition(int first, int last) {
      int middle = first + (last - first) / 2, pivot = last - 1;
      OrderThree(first, middle, last);
      Swap(middle, pivot);
      int left = first, right = pivot;
      for (;;) {
        while (Compare(++left, pivot) < 0) {}
        while (Compare(pivot, --right) < 0) {}
        if (left >= right) break;
        Swap(left, right);
      }
      Swap(left, pivot);
      return left;
    }

    void SortByInsertion(int first, int last) {
      for (int next = first + 1; next <= last; next++) {
        for (int i = next; i > first && Compare(i, i - 1) < 0; i--) Swap(i, i - 1);
      }
    }

    void SortByHeap(int first, int count) {
      for (int node = count / 2 - 1; node >= 0; node--) SiftDown(first, node, count);
      while (--count > 0) {
        Swap(first, first + count);
        SiftDown(first, 0, count);
      }
    }

    void SiftDown(int first, int node, int count) {
      while (node < count / 2) {
        int child = 2 * node + 1;
        if (child + 1 < count && Compare(first + child, first + child + 1) < 0) child++;
        if (Compare(first + node, first + child) >= 0) return;
        Swap(first + node, first + child);
        node = child;
      }
    }

    void OrderThree(int a, int b, int c) {
      OrderTwo(a, b);
      OrderTwo(a, c);
      OrderTwo(b, c);
    }

    void OrderTwo(int a, int b) {
      if (Compare(a, b) > 0) Swap(a, b);
    }

    int Compare(int a, int b) => comparer.Compare(keys[a], keys[b]);

    void Swap(int a, int b) {
      Array.Swap(keys, a, b);
      if (values != null) Array.Swap(values, a, b);
    }
  }
}
