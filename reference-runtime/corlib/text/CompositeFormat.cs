using System.Text;

namespace System {
  // Fills in the items of a format such as "{0,-8:X2} and {{braces}}".
  struct CompositeFormat {
    const int NumberLimit = 10000000;

    readonly string format;
    int position;

    CompositeFormat(string format) {
      this.format = format;
      position = 0;
    }

    public static string Apply(IFormatProvider provider, string format, object[] args) {
      Check.NotNull(format, "format");
      Check.NotNull(args, "args");
      return new CompositeFormat(format).Fill(provider, args);
    }

    public static string FormatItem(IFormatProvider provider, object value, int width, string format) {
      var custom = (ICustomFormatter)provider?.GetFormat(typeof(ICustomFormatter));
      string text = custom?.Format(format, value, provider) ??
                    (value is IFormattable ? ((IFormattable)value).ToString(format, provider) : value?.ToString()) ?? "";
      return width == 0 ? text : width < 0 ? text.PadRight(-width) : text.PadLeft(width);
    }

    string Fill(IFormatProvider provider, object[] args) {
      var result = new StringBuilder();
      for (;;) {
        result.Append(ReadUpToBrace());
        if (position == format.Length) return result.ToString();
        char brace = format[position++];
        if (Accept(brace)) result.Append(brace);
        else if (brace == '{') result.Append(ReadItem(provider, args));
        else throw Malformed();
      }
    }

    string ReadItem(IFormatProvider provider, object[] args) {
      int index = ReadNumber(), width = 0;
      if (Accept(',')) {
        SkipSpaces();
        width = Accept('-') ? -ReadNumber() : ReadNumber();
      }
      string itemFormat = Accept(':') ? ReadUpToBrace() : "";
      if (!Accept('}')) throw Malformed();
      if (index >= args.Length) {
        throw new FormatException("Index (zero based) must be greater than or equal to zero and less than the " +
                                  "size of the argument list.");
      }
      return FormatItem(provider, args[index], width, itemFormat.Length == 0 ? null : itemFormat);
    }

    string ReadUpToBrace() {
      int start = position, open = format.IndexOf('{', start), close = format.IndexOf('}', start);
      position = (int)Math.Min(Math.Min((uint)open, (uint)close), (uint)format.Length);
      return format.Substring(start, position - start);
    }

    int ReadNumber() {
      if (!char.IsAsciiDigit(Next)) throw Malformed();
      int number = 0;
      for (; char.IsAsciiDigit(Next) && number < NumberLimit; position++) number = number * 10 + Next - '0';
      SkipSpaces();
      return number;
    }

    char Next => position < format.Length ? format[position] : '\0';

    bool Accept(char expected) {
      if (Next != expected) return false;
      position++;
      return true;
    }

    void SkipSpaces() {
      while (Accept(' ')) {}
    }

    static Exception Malformed() => new FormatException("Input string was not in a correct format.");
  }
}
