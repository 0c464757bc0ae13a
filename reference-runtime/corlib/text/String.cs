using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;

namespace System {
  [Flags]
  public enum StringSplitOptions { None = 0, RemoveEmptyEntries = 1, TrimEntries = 2 }

  // Making strings. `newobj String::.ctor` reaches the Construct with the same parameters.
  public sealed unsafe partial class String : ICloneable, IEnumerable<char> {
    public static readonly string Empty = "";

    // The VM relies on this order. The other characters, and then a zero, follow the first.
    readonly int length;
    char firstChar;

    String() {}

    public int Length => length;

    [IndexerName("Chars")]
    public char this[int index] {
      get {
        if ((uint)index >= (uint)length) throw Check.OutsideArray();
        fixed (char* characters = &firstChar) return characters[index];
      }
    }

    public ref char GetPinnableReference() => ref firstChar;
    public override string ToString() => this;
    public string ToString(IFormatProvider provider) => this;
    public object Clone() => this;
    public CharEnumerator GetEnumerator() => new CharEnumerator(this);
    IEnumerator<char> IEnumerable<char>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public static bool IsNullOrEmpty(string value) => (object)value == null || value.length == 0;
    public static bool IsNullOrWhiteSpace(string value) => IsNullOrEmpty(value?.Trim());

    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern string Construct(char c, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    internal static extern string Construct(char* value, int start, int length);

    internal static string Construct(char[] value) => value == null ? "" : Construct(value, 0, value.Length);

    internal static string Construct(char[] value, int startIndex, int length) {
      Check.NotNull(value, "value");
      Check.Within(startIndex, length, value.Length);
      fixed (char* characters = value) return Construct(characters, startIndex, length);
    }

    static string Construct(char* value) {
      int length = 0;
      while (value != null && value[length] != 0) length++;
      return Construct(value, 0, length);
    }

    static string Construct(sbyte* value, int start, int length) =>
        Encoding.UTF8.GetString(new ReadOnlySpan<byte>(value + start, length));

    static string Construct(sbyte* value) {
      int length = 0;
      while (value != null && value[length] != 0) length++;
      return Construct(value, 0, length);
    }

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Copy(string str);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Intern(string str);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string IsInterned(string str);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Concat(string a, string b);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Concat(string a, string b, string c);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Concat(string a, string b, string c, string d);

    public static string Concat(object a) => a?.ToString() ?? "";
    public static string Concat(object a, object b) => Concat(a?.ToString(), b?.ToString());
    public static string Concat(object a, object b, object c) => Concat(a?.ToString(), b?.ToString(), c?.ToString());
    public static string Concat(params string[] values) => Join(null, values);
    public static string Concat(params object[] args) => Join(null, args);
    public static string Concat(IEnumerable<string> values) => Join(null, values);
    public static string Concat<T>(IEnumerable<T> values) => Join(null, values);

    [MethodImpl(MethodImplOptions.InternalCall)] static extern string JoinStrings(string separator, Array values);
    public static string Join(string separator, params string[] value) => JoinStrings(separator, value);
    public static string Join(string separator, IEnumerable<string> values) => Join<string>(separator, values);
    public static string Join(char separator, params string[] value) => Join(separator.ToString(), value);
    public static string Join(char separator, params object[] values) => Join(separator.ToString(), values);
    public static string Join<T>(char separator, IEnumerable<T> values) => Join(separator.ToString(), values);

    public static string Join(string separator, string[] value, int startIndex, int count) {
      Check.NotNull(value, "value");
      Check.Within(startIndex, count, value.Length);
      var part = new string[count];
      Array.Copy(value, startIndex, part, 0, count);
      return Join(separator, part);
    }

    public static string Join(string separator, params object[] values) {
      Check.NotNull(values, "values");
      var texts = new string[values.Length];
      for (int i = 0; i < texts.Length; i++) texts[i] = values[i]?.ToString();
      return Join(separator, texts);
    }

    public static string Join<T>(string separator, IEnumerable<T> values) {
      Check.NotNull(values, "values");
      var builder = new StringBuilder();
      string before = null;
      foreach (T value in values) {
        builder.Append(before).Append(value == null ? null : value.ToString());
        before = separator;
      }
      return builder.ToString();
    }

    public static string Format(string format, object arg0) => Format(format, new[] { arg0 });
    public static string Format(string format, object arg0, object arg1) => Format(format, new[] { arg0, arg1 });
    public static string Format(string format, object a, object b, object c) => Format(format, new[] { a, b, c });
    public static string Format(string format, params object[] args) => CompositeFormat.Apply(null, format, args);
    public static string Format(IFormatProvider p, string format, object a) => Format(p, format, new[] { a });

    public static string Format(IFormatProvider p, string format, object a, object b) =>
        Format(p, format, new[] { a, b });

    public static string Format(IFormatProvider p, string format, object a, object b, object c) =>
        Format(p, format, new[] { a, b, c });

    public static string Format(IFormatProvider provider, string format, params object[] args) =>
        CompositeFormat.Apply(provider, format, args);

    public char[] ToCharArray() => ToCharArray(0, length);

    public char[] ToCharArray(int startIndex, int length) {
      Check.Within(startIndex, length, Length);
      var characters = new char[length];
      CopyTo(startIndex, characters, 0, length);
      return characters;
    }

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        CopyCharacters(this, sourceIndex, destination, destinationIndex, count);

    public string Substring(int startIndex) => Substring(startIndex, length - startIndex);

    public string Substring(int startIndex, int length) {
      Check.Within(startIndex, length, Length);
      if (length == Length) return this;
      fixed (char* characters = &firstChar) return Construct(characters, startIndex, length);
    }

    public string Remove(int startIndex) => Substring(0, startIndex);

    public string Remove(int startIndex, int count) {
      Check.Within(startIndex, count, length);
      return Remove(startIndex) + Substring(startIndex + count);
    }

    public string Insert(int startIndex, string value) {
      Check.NotNull(value, "value");
      return Remove(startIndex) + value + Substring(startIndex);
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');
    public string PadLeft(int totalWidth, char paddingChar) => Padding(totalWidth, paddingChar) + this;
    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');
    public string PadRight(int totalWidth, char paddingChar) => this + Padding(totalWidth, paddingChar);

    public string Replace(char oldChar, char newChar) => Replace(oldChar.ToString(), newChar.ToString());
    public string Replace(string oldValue, string newValue) => ReplaceAll(this, oldValue, newValue, false);

    public string Replace(string from, string to, StringComparison kind) =>
        ReplaceAll(this, from, to, IgnoresCase(kind));

    public string ToUpper() => ChangeCase(this, true);
    public string ToUpper(CultureInfo culture) => ToUpper();
    public string ToUpperInvariant() => ToUpper();
    public string ToLower() => ChangeCase(this, false);
    public string ToLower(CultureInfo culture) => ToLower();
    public string ToLowerInvariant() => ToLower();

    public string Trim() => Trim(null);
    public string Trim(char trimChar) => Trim(new[] { trimChar });
    public string Trim(params char[] trimChars) => TrimStart(trimChars).TrimEnd(trimChars);
    public string TrimStart() => TrimStart(null);
    public string TrimStart(char trimChar) => TrimStart(new[] { trimChar });
    public string TrimEnd() => TrimEnd(null);
    public string TrimEnd(char trimChar) => TrimEnd(new[] { trimChar });

    public string TrimStart(params char[] trimChars) {
      int start = 0;
      while (start < length && IsAmong(this[start], trimChars)) start++;
      return Substring(start);
    }

    public string TrimEnd(params char[] trimChars) {
      int end = length;
      while (end > 0 && IsAmong(this[end - 1], trimChars)) end--;
      return Remove(end);
    }

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue);
    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);
    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);
    public string[] Split(char c, int count, StringSplitOptions options) => Split(c.ToString(), count, options);
    public string[] Split(string s, int count, StringSplitOptions options) => Split(new[] { s }, count, options);

    public string[] Split(char[] separator, int count, StringSplitOptions options) {
      var texts = new string[separator?.Length ?? 0];
      for (int i = 0; i < texts.Length; i++) texts[i] = separator[i].ToString();
      return Split(texts, count, options);
    }

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        SplitAt(this, separator ?? new string[0], count, (int)options);

    // An empty set stands for white space.
    static bool IsAmong(char c, char[] set) =>
        set == null || set.Length == 0 ? char.IsWhiteSpace(c) : Array.IndexOf(set, c) >= 0;

    string Padding(int totalWidth, char paddingChar) {
      Check.Range(totalWidth >= 0, "totalWidth");
      return totalWidth > length ? Construct(paddingChar, totalWidth - length) : null;
    }

    [MethodImpl(MethodImplOptions.InternalCall)] static extern string ChangeCase(string text, bool upper);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern void CopyCharacters(string text, int start, Array destination, int index, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern string ReplaceAll(string text, string from, string to, bool ignoreCase);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern string[] SplitAt(string text, Array separators, int count, int options);
  }

  public sealed class CharEnumerator : IEnumerator<char> {
    readonly string text;
    int index = -1;

    internal CharEnumerator(string text) { this.text = text; }

    public char Current {
      get {
        Check.State((uint)index < (uint)text.Length, "Enumeration has either not started or has already finished.");
        return text[index];
      }
    }

    object IEnumerator.Current => Current;
    public bool MoveNext() => index < text.Length && ++index < text.Length;
    public void Reset() => index = -1;
    public void Dispose() {}
  }
}
