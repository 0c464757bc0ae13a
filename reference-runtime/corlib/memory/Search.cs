using System.Collections.Generic;

// The searches and comparisons that only a ReadOnlySpan has, and the loops behind those in SpanSearches.cs.in.
namespace System {
  public static partial class MemoryExtensions {
    public static bool StartsWith<T>(ReadOnlySpan<T> span, T value) => StartsWith(span, new ReadOnlySpan<T>(ref value));
    public static bool EndsWith<T>(ReadOnlySpan<T> span, T value) => EndsWith(span, new ReadOnlySpan<T>(ref value));
    public static bool IsWhiteSpace(ReadOnlySpan<char> span) => TrimStart(span).IsEmpty;

    public static int IndexOf<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        Search<T>.First(span, value, comparer);

    public static bool Equals(ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison kind) =>
        CompareTo(span, other, kind) == 0;

    public static int CompareTo(ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison kind) =>
        string.Compare(span.ToString(), other.ToString(), kind);

    public static bool StartsWith(ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison kind) =>
        span.ToString().StartsWith(value.ToString(), kind);

    public static bool EndsWith(ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison kind) =>
        span.ToString().EndsWith(value.ToString(), kind);

    public static bool Contains(ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison kind) =>
        IndexOf(span, value, kind) >= 0;

    public static int IndexOf(ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison kind) =>
        span.ToString().IndexOf(value.ToString(), kind);

    public static int LastIndexOf(ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison kind) =>
        span.ToString().LastIndexOf(value.ToString(), kind);
  }

  // A comparer may be null. A search that finds nothing gives -1.
  static class Search<T> {
    public static int First(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) {
      for (int i = 0; i < span.Length; i++) {
        if (AreEqual(span[i], value, comparer)) return i;
      }
      return -1;
    }

    public static int FirstOfSet(ReadOnlySpan<T> span, ReadOnlySpan<T> set, bool isMember) {
      for (int i = 0; i < span.Length; i++) {
        if (First(set, span[i], null) >= 0 == isMember) return i;
      }
      return -1;
    }

    public static int FirstRun(ReadOnlySpan<T> span, ReadOnlySpan<T> run) {
      for (int i = 0; i <= span.Length - run.Length; i++) {
        if (Common(span.Slice(i), run, null) == run.Length) return i;
      }
      return -1;
    }

    public static int LastRun(ReadOnlySpan<T> span, ReadOnlySpan<T> run) {
      for (int i = span.Length - run.Length; i >= 0; i--) {
        if (Common(span.Slice(i), run, null) == run.Length) return i;
      }
      return -1;
    }

    public static int Count(ReadOnlySpan<T> span, T value) {
      int count = 0;
      for (int i = 0; i < span.Length; i++) count += AreEqual(span[i], value, null) ? 1 : 0;
      return count;
    }

    // The length of the prefix that the two share.
    public static int Common(ReadOnlySpan<T> a, ReadOnlySpan<T> b, IEqualityComparer<T> comparer) {
      int length = 0;
      while (length < a.Length && length < b.Length && AreEqual(a[length], b[length], comparer)) length++;
      return length;
    }

    public static int Compare(ReadOnlySpan<T> a, ReadOnlySpan<T> b) {
      for (int i = 0; i < a.Length && i < b.Length; i++) {
        int order = Comparer<T>.Default.Compare(a[i], b[i]);
        if (order != 0) return order;
      }
      // For bytes and characters, .NET gives the difference.
      return typeof(T) == typeof(byte) || typeof(T) == typeof(char) ? a.Length - b.Length : a.Length.CompareTo(b.Length);
    }

    static bool AreEqual(T a, T b, IEqualityComparer<T> comparer) => (comparer ?? EqualityComparer<T>.Default).Equals(a, b);
  }
}
