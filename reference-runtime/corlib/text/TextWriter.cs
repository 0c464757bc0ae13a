using System.Globalization;
using System.Text;

namespace System {
  public abstract class MarshalByRefObject {}
}

namespace System.IO {
  // A subclass may override as little as Write(char), and then sees everything.
  public abstract partial class TextWriter : MarshalByRefObject, IDisposable {
    public static readonly TextWriter Null = new NullWriter();

    readonly IFormatProvider provider;
    string newLine = "\n";

    protected TextWriter() {}
    protected TextWriter(IFormatProvider formatProvider) { provider = formatProvider; }

    public virtual IFormatProvider FormatProvider => provider ?? CultureInfo.CurrentCulture;
    public virtual Encoding Encoding => throw Runtime.VirtualMachine.Refuse("the Encoding of a " + GetType());
    public virtual string NewLine { get => newLine; set => newLine = value ?? "\n"; }

    public virtual void Flush() {}
    public virtual void Close() => Dispose(true);
    public void Dispose() => Dispose(true);
    protected virtual void Dispose(bool disposing) {}

    public static TextWriter Synchronized(TextWriter writer) {
      Check.NotNull(writer, "writer");
      return writer;
    }

    public virtual void Write(char value) {}
    public virtual void Write(char[] buffer) => Write(buffer ?? new char[0], 0, buffer?.Length ?? 0);
    public virtual void Write(string value) => Write(value?.ToCharArray());
    public virtual void Write(StringBuilder value) => Write(value?.ToString());
    public virtual void Write(object value) => Write(CompositeFormat.FormatItem(provider, value, 0, null));
    public virtual void Write(string format, object a) => Write(string.Format(provider, format, a));
    public virtual void Write(string format, object a, object b) => Write(string.Format(provider, format, a, b));

    public virtual void Write(string format, object a, object b, object c) =>
        Write(string.Format(provider, format, a, b, c));

    public virtual void Write(string format, params object[] arg) => Write(string.Format(provider, format, arg));

    public virtual void Write(char[] buffer, int index, int count) {
      foreach (char c in Slice(buffer, index, count)) Write(c);
    }

    public virtual void WriteLine() => Write(newLine);
    public virtual void WriteLine(char value) => WriteLine(value.ToString());
    public virtual void WriteLine(StringBuilder value) => WriteLine(value?.ToString());
    public virtual void WriteLine(char[] buffer) => WriteLine(string.Construct(buffer));
    public virtual void WriteLine(char[] buffer, int index, int count) => WriteLine(Slice(buffer, index, count));
    public virtual void WriteLine(object value) => WriteLine(CompositeFormat.FormatItem(provider, value, 0, null));
    public virtual void WriteLine(string format, object a) => WriteLine(string.Format(provider, format, a));

    public virtual void WriteLine(string format, object a, object b) =>
        WriteLine(string.Format(provider, format, a, b));

    public virtual void WriteLine(string format, object a, object b, object c) =>
        WriteLine(string.Format(provider, format, a, b, c));

    public virtual void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(provider, format, arg));

    public virtual void WriteLine(string value) {
      if (value != null) Write(value);
      Write(newLine);
    }

    internal static string Slice(char[] buffer, int index, int count) {
      Check.NotNull(buffer, "buffer");
      Check.Slice(index, count, buffer.Length);
      return string.Construct(buffer, index, count);
    }

    sealed class NullWriter : TextWriter {}
  }

  public class StringWriter : TextWriter {
    readonly StringBuilder builder;
    bool isClosed;

    public StringWriter() : this(new StringBuilder()) {}
    public StringWriter(IFormatProvider formatProvider) : base(formatProvider) { builder = new StringBuilder(); }

    public StringWriter(StringBuilder sb) {
      Check.NotNull(sb, "sb");
      builder = sb;
    }

    public virtual StringBuilder GetStringBuilder() => builder;
    public override string ToString() => builder.ToString();
    public override void Write(char value) => Open.Append(value);
    public override void Write(string value) => Open.Append(value);
    protected override void Dispose(bool disposing) => isClosed = true;

    StringBuilder Open => isClosed ? throw new ObjectDisposedException(null, "Cannot write to a closed TextWriter.") : builder;
  }
}
