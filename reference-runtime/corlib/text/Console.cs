using System.IO;
using System.Runtime.CompilerServices;

namespace System {
  // Output goes straight to the host, never through Out, which therefore cannot be replaced.
  public static partial class Console {
    static TextWriter output, error;
    static char highSurrogate;  // Held back until the rest of its character is written.

    public static TextWriter Out => output ?? (output = new Writer(false));
    public static TextWriter Error => error ?? (error = new Writer(true));

    public static void Write(char value) {
      char held = highSurrogate;
      highSurrogate = char.IsHighSurrogate(value) ? value : '\0';
      if (highSurrogate == 0) Write(held == 0 ? value.ToString() : held.ToString() + value.ToString());
      else if (held != 0) Write(held.ToString());
    }

    public static void Write(char[] buffer) => Write(string.Construct(buffer));
    public static void Write(char[] buffer, int index, int count) => Write(TextWriter.Slice(buffer, index, count));
    public static void Write(decimal value) => Write(value.ToString());
    public static void Write(object value) => Write(TextOf(value));
    public static void Write(string format, object a) => Write(string.Format(format, a));
    public static void Write(string format, object a, object b) => Write(string.Format(format, a, b));
    public static void Write(string format, object a, object b, object c) => Write(string.Format(format, a, b, c));
    public static void Write(string format, params object[] arg) => Write(string.Format(format, arg ?? new object[2]));

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void WriteLine();
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void WriteLine(char value);
    public static void WriteLine(char[] buffer) => WriteLine(string.Construct(buffer));

    public static void WriteLine(char[] buffer, int index, int count) =>
        WriteLine(TextWriter.Slice(buffer, index, count));

    public static void WriteLine(decimal value) => WriteLine(value.ToString());
    public static void WriteLine(object value) => WriteLine(TextOf(value));
    public static void WriteLine(string format, object a) => WriteLine(string.Format(format, a));
    public static void WriteLine(string format, object a, object b) => WriteLine(string.Format(format, a, b));

    public static void WriteLine(string format, object a, object b, object c) =>
        WriteLine(string.Format(format, a, b, c));

    public static void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(format, arg ?? new object[2]));

    static string TextOf(object value) =>
        value is IFormattable ? ((IFormattable)value).ToString(null, Globalization.CultureInfo.CurrentCulture) : value?.ToString();

    [MethodImpl(MethodImplOptions.InternalCall)] static extern void WriteError(string value);

    sealed class Writer : TextWriter {
      readonly bool isError;

      public Writer(bool isError) { this.isError = isError; }

      public override Text.Encoding Encoding => Text.Encoding.UTF8;
      public override void Write(char[] buffer, int index, int count) => Write(Slice(buffer, index, count));

      public override void Write(char value) {
        if (isError) WriteError(value.ToString());
        else Console.Write(value);
      }

      public override void Write(string value) {
        if (isError) WriteError(value);
        else Console.Write(value);
      }
    }
  }
}

namespace Internal {
  // What a program that references only System.Private.CoreLib prints with.
  public static class Console {
    public static void Write(string s) => System.Console.Write(s);
    public static void WriteLine(string s) => System.Console.WriteLine(s);
    public static void WriteLine() => System.Console.WriteLine();
  }
}
