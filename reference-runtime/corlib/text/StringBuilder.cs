using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Text {
  public sealed partial class StringBuilder {
    const int DefaultCapacity = 16;

    char[] characters;
    int length;

    public StringBuilder() : this(DefaultCapacity) {}
    public StringBuilder(string value) : this(value, DefaultCapacity) {}
    public StringBuilder(string value, int capacity) : this(capacity) { Append(value); }

    public StringBuilder(string value, int start, int length, int capacity)
        : this((value ?? "").Substring(start, length), capacity) {}

    public StringBuilder(int capacity) {
      Check.Range(capacity >= 0, "capacity");
      characters = new char[capacity == 0 ? DefaultCapacity : capacity];
    }

    public int MaxCapacity => int.MaxValue;

    public int Capacity {
      get => characters.Length;
      set {
        Check.Range(value >= length, "value");
        Array.Resize(ref characters, value);
      }
    }

    public int Length {
      get => length;
      set {
        Check.Range(value >= 0, "value");
        if (value > length) Append('\0', value - length);
        length = value;
      }
    }

    [IndexerName("Chars")]
    public char this[int index] {
      get => (uint)index < (uint)length ? characters[index] : throw Check.OutsideArray();
      set {
        Check.Range((uint)index < (uint)length, "index");
        characters[index] = value;
      }
    }

    public override string ToString() => ToString(0, length);
    public bool Equals(StringBuilder sb) => ToString() == sb?.ToString();

    public void CopyTo(int start, char[] destination, int index, int count) =>
        ToString().CopyTo(start, destination, index, count);

    public string ToString(int startIndex, int length) {
      Check.Within(startIndex, length, Length);
      return string.Construct(characters, startIndex, length);
    }

    public int EnsureCapacity(int capacity) {
      Check.Range(capacity >= 0, "capacity");
      if (capacity > Capacity) Capacity = capacity;
      return Capacity;
    }

    public StringBuilder Clear() => Remove(0, length);

    public StringBuilder Append(string value) {
      if (value == null) return this;
      Reserve(value.Length);
      value.CopyTo(0, characters, length, value.Length);
      length += value.Length;
      return this;
    }

    public StringBuilder Append(char value) {
      Reserve(1);
      characters[length++] = value;
      return this;
    }

    public StringBuilder Append(char value, int repeatCount) => Append(string.Construct(value, repeatCount));
    public StringBuilder Append(char[] value) => Append(string.Construct(value));
    public StringBuilder Append(char[] value, int start, int count) => Append(string.Construct(value, start, count));

    public StringBuilder Append(string value, int startIndex, int count) =>
        Append((value ?? "").Substring(startIndex, count));

    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(StringBuilder value) => Append(value?.ToString());
    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).AppendLine();
    public StringBuilder AppendJoin(string separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(string separator, params string[] values) => Append(string.Join(separator, values));

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(char separator, params string[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => Append(string.Join(separator, values));

    public StringBuilder AppendFormat(string format, object a) => Append(string.Format(format, a));
    public StringBuilder AppendFormat(string format, object a, object b) => Append(string.Format(format, a, b));

    public StringBuilder AppendFormat(string format, object a, object b, object c) =>
        Append(string.Format(format, a, b, c));

    public StringBuilder AppendFormat(string format, params object[] args) => Append(string.Format(format, args));

    public StringBuilder AppendFormat(IFormatProvider p, string format, object a) =>
        Append(string.Format(p, format, a));

    public StringBuilder AppendFormat(IFormatProvider p, string format, object a, object b) =>
        Append(string.Format(p, format, a, b));

    public StringBuilder AppendFormat(IFormatProvider p, string format, object a, object b, object c) =>
        Append(string.Format(p, format, a, b, c));

    public StringBuilder AppendFormat(IFormatProvider p, string format, params object[] args) =>
        Append(string.Format(p, format, args));

    public StringBuilder Insert(int index, string value) => Splice(index, 0, value ?? "");
    public StringBuilder Insert(int index, char value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, char[] value) => Insert(index, string.Construct(value));

    public StringBuilder Insert(int index, char[] value, int start, int count) =>
        Insert(index, string.Construct(value, start, count));

    public StringBuilder Insert(int index, object value) => Insert(index, value?.ToString());

    public StringBuilder Insert(int index, string value, int count) {
      Check.Range(count >= 0, "count");
      return Insert(index, string.Join(value, new string[count + 1]));
    }

    public StringBuilder Remove(int startIndex, int length) => Splice(startIndex, length, "");
    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, length);
    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count) =>
        Replace(oldChar.ToString(), newChar.ToString(), startIndex, count);

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count) =>
        Splice(startIndex, count, ToString(startIndex, count).Replace(oldValue, newValue));

    StringBuilder Splice(int start, int count, string value) {
      Check.Within(start, count, length);
      Reserve(value.Length - count);
      Array.Copy(characters, start + count, characters, start + value.Length, length - start - count);
      value.CopyTo(0, characters, start, value.Length);
      length += value.Length - count;
      return this;
    }

    void Reserve(int count) {
      if (count > characters.Length - length) Capacity = Math.Max(length + count, 2 * characters.Length);
    }
  }
}
