using System.Runtime.CompilerServices;

namespace System {
  // Numbers to text and back, in the invariant culture. A format may be null.
  static class Number {
    // What parsing returns, as in vm/icalls/number_parsing.hpp.
    public const int Parsed = 0, Malformed = 1, Overflowed = 2;

    public static void Require(int status, string text, string typeName) {
      if (status == Parsed) return;
      Check.NotNull(text, "s");
      if (status == Overflowed) throw Overflow(typeName);
      throw new FormatException($"The input string '{text}' was not in a correct format.");
    }

    public static Exception Overflow(string typeName) =>
        new OverflowException($"Value was either too large or too small for {typeName}.");

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatInteger(long value, int size, bool isSigned, string format);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FormatInteger(long upper, long lower, bool isSigned, string format);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Format(float value, string format);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern string Format(double value, string format);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ParseInteger(string text, int styles, int size, bool isSigned, out long value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int ParseInteger(string text, int styles, bool isSigned, out long upper, out long lower);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Parse(string text, int styles, out float value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Parse(string text, int styles, out double value);
  }
}

namespace System.Globalization {
  [Flags]
  public enum NumberStyles {
    None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowLeadingSign = 4, AllowTrailingSign = 8,
    AllowParentheses = 16, AllowDecimalPoint = 32, AllowThousands = 64, AllowExponent = 128, AllowCurrencySymbol = 256,
    AllowHexSpecifier = 512, AllowBinarySpecifier = 1024,
    Integer = 7, Number = 111, Float = 167, Currency = 383, Any = 511, HexNumber = 515, BinaryNumber = 1027,
  }

  // There is one culture, and it cannot be changed. So nothing needs to ask a provider how to format a number.
  public class CultureInfo : IFormatProvider {
    CultureInfo() {}

    public static CultureInfo InvariantCulture { get; } = new CultureInfo();
    public static CultureInfo CurrentUICulture => InvariantCulture;

    public static CultureInfo CurrentCulture {
      get => InvariantCulture;
      set => Check.NotNull(value, "value");
    }

    public virtual string Name => "";
    public virtual NumberFormatInfo NumberFormat => NumberFormatInfo.InvariantInfo;
    public virtual object GetFormat(Type formatType) => NumberFormat.GetFormat(formatType);
    public override string ToString() => Name;
  }

  public sealed class NumberFormatInfo : IFormatProvider {
    NumberFormatInfo() {}

    public static NumberFormatInfo InvariantInfo { get; } = new NumberFormatInfo();
    public static NumberFormatInfo CurrentInfo => InvariantInfo;
    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;
  }
}
