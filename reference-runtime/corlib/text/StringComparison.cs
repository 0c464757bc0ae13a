using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System {
  public enum StringComparison {
    CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase,
  }

  // Comparing and searching. As in .NET's invariant globalization mode, every culture compares by ordinal.
  public sealed partial class String : IComparable, IComparable<string>, IEquatable<string> {
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool Equals(string a, string b);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool operator ==(string a, string b);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool operator !=(string a, string b);
    public static bool Equals(string a, string b, StringComparison kind) => CompareOrdinal(a, b, IgnoresCase(kind)) == 0;
    public bool Equals(string value) => Equals(this, value);
    public bool Equals(string value, StringComparison kind) => Equals(this, value, kind);
    public override bool Equals(object obj) => Equals(this, obj as string);
    public override int GetHashCode() => Hash(this);
    public int GetHashCode(StringComparison kind) => Hash(IgnoresCase(kind) ? ToUpper() : this);

    public int CompareTo(string strB) => Compare(this, strB);

    public int CompareTo(object value) =>
        value == null ? 1 : CompareTo(value as string ?? throw Check.WrongType("String"));

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int CompareOrdinal(string a, string b);
    public static int Compare(string a, string b) => Compare(a, b, false);
    public static int Compare(string a, string b, bool ignoreCase, CultureInfo culture) => Compare(a, b, ignoreCase);

    public static int Compare(string a, string b, bool ignoreCase) =>
        ignoreCase ? CompareInCulture(a?.ToUpper(), b?.ToUpper()) : CompareInCulture(a, b);

    public static int Compare(string a, string b, StringComparison kind) {
      bool ignoreCase = IgnoresCase(kind);
      return kind < StringComparison.Ordinal ? Compare(a, b, ignoreCase) : CompareOrdinal(a, b, ignoreCase);
    }

    public static int CompareOrdinal(string a, int indexA, string b, int indexB, int length) =>
        Compare(a, indexA, b, indexB, length, StringComparison.Ordinal);

    public static int Compare(string a, int indexA, string b, int indexB, int length) =>
        Compare(a, indexA, b, indexB, length, false);

    public static int Compare(string a, int indexA, string b, int indexB, int length, StringComparison kind) =>
        Compare(a?.AtMost(indexA, length), b?.AtMost(indexB, length), kind);

    public static int Compare(string a, int indexA, string b, int indexB, int length, bool ignoreCase) =>
        Compare(a?.AtMost(indexA, length), b?.AtMost(indexB, length), ignoreCase);

    static int CompareOrdinal(string a, string b, bool ignoreCase) =>
        ignoreCase ? CompareOrdinal(a?.ToUpper(), b?.ToUpper()) : CompareOrdinal(a, b);

    // Every culture agrees with the ordinals where two strings first differ in digits, or in letters of one case.
    // The checking mode knows this method by its name.
    static int CompareInCulture(string a, string b) {
      int order = CompareOrdinal(a, b);
      if (order == 0 || a == null || b == null) return order;
      int at = 0;
      while (at < a.length && at < b.length && a[at] == b[at]) at++;
      if (!(a.HasPlainAt(at, 'a') && b.HasPlainAt(at, 'a')) && !(a.HasPlainAt(at, 'A') && b.HasPlainAt(at, 'A')))
        Runtime.VirtualMachine.LeaveToPlatform();
      return order;
    }

    bool HasPlainAt(int at, char firstLetter) =>
        at == length || (uint)(this[at] - '0') < 10 || (uint)(this[at] - firstLetter) < 26;

    public bool Contains(char value) => IndexOf(value) >= 0;
    public bool Contains(char value, StringComparison kind) => IndexOf(value, kind) >= 0;
    public bool Contains(string value) => IndexOf(value) >= 0;
    public bool Contains(string value, StringComparison kind) => IndexOf(value, kind) >= 0;

    public bool StartsWith(char value) => length > 0 && firstChar == value;
    public bool StartsWith(string value) => StartsWith(value, StringComparison.Ordinal);
    public bool StartsWith(string value, StringComparison kind) => IndexOf(value, 0, Overlap(value), kind) >= 0;
    public bool EndsWith(char value) => length > 0 && this[length - 1] == value;
    public bool EndsWith(string value) => EndsWith(value, StringComparison.Ordinal);
    public bool EndsWith(string value, StringComparison kind) => IndexOf(value, length - Overlap(value), kind) >= 0;

    public int IndexOf(char value) => IndexOf(value, 0);
    public int IndexOf(char value, StringComparison kind) => IndexOf(value.ToString(), kind);
    public int IndexOf(char value, int startIndex) => IndexOf(value, startIndex, length - startIndex);
    public int IndexOf(char value, int startIndex, int count) => FindCharacter(this, value, startIndex, count);
    public int IndexOf(string value) => IndexOf(value, 0);
    public int IndexOf(string value, int startIndex) => IndexOf(value, startIndex, length - startIndex);
    public int IndexOf(string value, int startIndex, int count) => Find(this, value, startIndex, count, false, false);
    public int IndexOf(string value, StringComparison kind) => IndexOf(value, 0, kind);
    public int IndexOf(string value, int start, StringComparison kind) => IndexOf(value, start, length - start, kind);

    public int IndexOf(string value, int startIndex, int count, StringComparison kind) =>
        Find(this, value, startIndex, count, IgnoresCase(kind), false);

    public int IndexOfAny(char[] anyOf) => IndexOfAny(anyOf, 0);
    public int IndexOfAny(char[] anyOf, int startIndex) => IndexOfAny(anyOf, startIndex, length - startIndex);

    public int IndexOfAny(char[] anyOf, int startIndex, int count) {
      Check.NotNull(anyOf, "anyOf");
      Check.Within(startIndex, count, length);
      string set = Construct(anyOf);
      for (int i = startIndex; i < startIndex + count; i++) {
        if (set.Contains(this[i])) return i;
      }
      return -1;
    }

    public int LastIndexOf(char value) => LastIndexOf(value, length - 1);
    public int LastIndexOf(char value, int startIndex) => LastIndexOfAny(new[] { value }, startIndex);
    public int LastIndexOf(char value, int startIndex, int count) => LastIndexOfAny(new[] { value }, startIndex, count);
    public int LastIndexOf(string value) => LastIndexOf(value, length);
    public int LastIndexOf(string value, int startIndex) => LastIndexOf(value, startIndex, StringComparison.Ordinal);
    public int LastIndexOf(string value, StringComparison kind) => LastIndexOf(value, length, kind);

    public int LastIndexOf(string value, int start, int count) =>
        LastIndexOf(value, start, count, StringComparison.Ordinal);

    public int LastIndexOf(string value, int start, StringComparison kind) =>
        LastIndexOf(value, start, start + 1, kind);

    public int LastIndexOf(string value, int startIndex, int count, StringComparison kind) {
      Check.Range(startIndex <= length && startIndex >= (length == 0 ? -1 : 0), "startIndex");
      if (length == 0) return Find(this, value, 0, 0, IgnoresCase(kind), true);
      if (startIndex == length) return LastIndexOf(value, length - 1, count > 0 ? count - 1 : count, kind);
      return Find(this, value, startIndex + 1 - count, count, IgnoresCase(kind), true);
    }

    public int LastIndexOfAny(char[] anyOf) => LastIndexOfAny(anyOf, length - 1);
    public int LastIndexOfAny(char[] anyOf, int startIndex) => LastIndexOfAny(anyOf, startIndex, startIndex + 1);

    public int LastIndexOfAny(char[] anyOf, int startIndex, int count) {
      Check.NotNull(anyOf, "anyOf");
      if (length == 0) return -1;
      string set = Construct(anyOf);
      for (int i = startIndex, first = Check.Backwards(startIndex, count, length); i >= first; i--) {
        if (set.Contains(this[i])) return i;
      }
      return -1;
    }

    string AtMost(int start, int count) => Substring(start, Math.Min(count, length - start));
    int Overlap(string value) => Math.Min(value?.length ?? 0, length);

    static bool IgnoresCase(StringComparison kind) {
      Check.Argument((uint)kind <= (uint)StringComparison.OrdinalIgnoreCase, "The string comparison type is not supported.");
      return ((int)kind & 1) != 0;
    }

    [MethodImpl(MethodImplOptions.InternalCall)] static extern int Hash(string text);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern int FindCharacter(string text, char c, int start, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern int Find(string text, string value, int start, int count, bool ignoreCase, bool last);
  }

  public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string> {
    public static StringComparer Ordinal { get; } = new ByKind(StringComparison.Ordinal);
    public static StringComparer OrdinalIgnoreCase { get; } = new ByKind(StringComparison.OrdinalIgnoreCase);
    public static StringComparer InvariantCulture { get; } = new ByKind(StringComparison.InvariantCulture);
    public static StringComparer InvariantCultureIgnoreCase { get; } =
        new ByKind(StringComparison.InvariantCultureIgnoreCase);
    public static StringComparer CurrentCulture => InvariantCulture;
    public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string && y is string ? Compare((string)x, (string)y) : Comparer.Default.Compare(x, y);

    public new bool Equals(object x, object y) =>
        x is string && y is string ? Equals((string)x, (string)y) : object.Equals(x, y);

    public int GetHashCode(object obj) => obj == null || obj is string ? GetHashCode((string)obj) : obj.GetHashCode();

    sealed class ByKind : StringComparer {
      readonly StringComparison kind;

      public ByKind(StringComparison kind) { this.kind = kind; }
      public override int Compare(string x, string y) => string.Compare(x, y, kind);
      public override bool Equals(string x, string y) => string.Equals(x, y, kind);

      public override int GetHashCode(string obj) {
        Check.NotNull(obj, "obj");
        return obj.GetHashCode(kind);
      }
    }
  }
}
