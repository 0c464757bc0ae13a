using System.Runtime.CompilerServices;

// Roslyn prefers these, so it calls them from source that mentions no span: for `text + character`, and for a
// `params` list.
namespace System {
  public sealed partial class String {
    public static implicit operator ReadOnlySpan<char>(string value) =>
        (object)value == null ? default(ReadOnlySpan<char>) : new ReadOnlySpan<char>(ref value.firstChar, value.length);

    static string Construct(ReadOnlySpan<char> value) => value.ToString();

    public static string Create(IFormatProvider provider, ref DefaultInterpolatedStringHandler handler) =>
        handler.ToStringAndClear();

    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b) => Concat(a.ToString(), b.ToString());

    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c) =>
        Concat(a, b) + c.ToString();

    public static string Concat(ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c, ReadOnlySpan<char> d) =>
        Concat(a, b) + Concat(c, d);

    public static string Concat(ReadOnlySpan<string> values) => Concat(values.ToArray());
    public static string Concat(ReadOnlySpan<object> args) => Concat(args.ToArray());
    public static string Join(string separator, ReadOnlySpan<string> value) => Join(separator, value.ToArray());
    public static string Join(string separator, ReadOnlySpan<object> values) => Join(separator, values.ToArray());
    public static string Join(char separator, ReadOnlySpan<string> value) => Join(separator, value.ToArray());
    public static string Join(char separator, ReadOnlySpan<object> values) => Join(separator, values.ToArray());
    public static string Format(string format, ReadOnlySpan<object> args) => Format(format, args.ToArray());

    public static string Format(IFormatProvider p, string format, ReadOnlySpan<object> args) =>
        Format(p, format, args.ToArray());

    public string[] Split(ReadOnlySpan<char> separator) => Split(separator.ToArray());
    public void CopyTo(Span<char> destination) => ((ReadOnlySpan<char>)this).CopyTo(destination);
  }

  public static partial class Console {
    public static void Write(ReadOnlySpan<char> value) => Write(value.ToString());
    public static void Write(string format, ReadOnlySpan<object> arg) => Write(format, arg.ToArray());
    public static void WriteLine(ReadOnlySpan<char> value) => WriteLine(value.ToString());
    public static void WriteLine(string format, ReadOnlySpan<object> arg) => WriteLine(format, arg.ToArray());
  }
}

namespace System.IO {
  public abstract partial class TextWriter {
    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void Write(string format, ReadOnlySpan<object> arg) => Write(format, arg.ToArray());
    public virtual void WriteLine(ReadOnlySpan<char> buffer) => WriteLine(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteLine(string format, ReadOnlySpan<object> arg) => WriteLine(format, arg.ToArray());
  }
}

namespace System.Text {
  public sealed partial class StringBuilder {
    public StringBuilder Append(ReadOnlySpan<char> value) => Append(value.ToString());
    public StringBuilder AppendFormat(string format, ReadOnlySpan<object> args) => Append(string.Format(format, args));

    public StringBuilder AppendFormat(IFormatProvider p, string format, ReadOnlySpan<object> args) =>
        Append(string.Format(p, format, args));

    public StringBuilder AppendJoin(string separator, ReadOnlySpan<object> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(string separator, ReadOnlySpan<string> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, ReadOnlySpan<object> values) =>
        Append(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, ReadOnlySpan<string> values) =>
        Append(string.Join(separator, values));
  }
}
