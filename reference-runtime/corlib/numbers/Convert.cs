namespace System {
  // Without ToDateTime, since dates are neither parsed nor converted.
  public interface IConvertible {
    TypeCode GetTypeCode();
    bool ToBoolean(IFormatProvider provider);
    char ToChar(IFormatProvider provider);
    sbyte ToSByte(IFormatProvider provider);
    byte ToByte(IFormatProvider provider);
    short ToInt16(IFormatProvider provider);
    ushort ToUInt16(IFormatProvider provider);
    int ToInt32(IFormatProvider provider);
    uint ToUInt32(IFormatProvider provider);
    long ToInt64(IFormatProvider provider);
    ulong ToUInt64(IFormatProvider provider);
    float ToSingle(IFormatProvider provider);
    double ToDouble(IFormatProvider provider);
    decimal ToDecimal(IFormatProvider provider);
    string ToString(IFormatProvider provider);
    object ToType(Type conversionType, IFormatProvider provider);
  }

  // The conversions that follow no pattern. Templates hold the rest.
  public static partial class Convert {
    const string DigitCharacters = "0123456789abcdef";

    public static bool ToBoolean(bool value) => value;
    public static bool ToBoolean(char value) => throw Invalid("Char", "Boolean");
    public static bool ToBoolean(string value) => value != null && bool.Parse(value);
    public static char ToChar(bool value) => throw Invalid("Boolean", "Char");
    public static char ToChar(char value) => value;
    public static char ToChar(string value) => char.Parse(value);

    public static string ToString(string value) => value;
    public static string ToString(string value, IFormatProvider provider) => value;
    public static string ToString(object value) => ToString(value, null);

    public static string ToString(object value, IFormatProvider provider) {
      if (value is IConvertible) return ((IConvertible)value).ToString(provider);
      return value is IFormattable ? ((IFormattable)value).ToString(null, provider) : value == null ? "" : value.ToString();
    }

    public static string ToString(byte value, int toBase) => InBase(value, value, toBase);
    public static string ToString(short value, int toBase) => InBase(value, (ushort)value, toBase);
    public static string ToString(int value, int toBase) => InBase(value, (uint)value, toBase);
    public static string ToString(long value, int toBase) => InBase(value, (ulong)value, toBase);
    public static string ToHexString(byte[] inArray) => BitConverter.ToString(inArray).Replace("-", null);

    public static TypeCode GetTypeCode(object value) =>
        value == null ? TypeCode.Empty : (value as IConvertible)?.GetTypeCode() ?? TypeCode.Object;

    public static object ChangeType(object value, Type conversionType) => ChangeType(value, conversionType, null);

    public static object ChangeType(object value, Type conversionType, IFormatProvider provider) {
      Check.NotNull(conversionType, "conversionType");
      if (value == null && !conversionType.IsValueType) return null;
      var convertible = value as IConvertible;
      if (convertible == null) return value?.GetType() == conversionType ? value : throw new InvalidCastException();
      return ByCode(convertible, conversionType, provider) ?? convertible.ToType(conversionType, provider);
    }

    public static object ChangeType(object value, TypeCode typeCode) {
      if (value == null && (typeCode == TypeCode.String || typeCode <= TypeCode.Object)) return null;
      return ByCode(value as IConvertible ?? throw new InvalidCastException(), typeCode, null) ??
             (typeCode == TypeCode.Object ? value : throw new InvalidCastException());
    }

    internal static object ToKnownType(IConvertible value, Type type) {
      Check.NotNull(type, "targetType");
      if (value.GetType() == type) return value;
      return ByCode(value, type, null) ?? throw Invalid(value.GetType().FullName, type.FullName);
    }

    // Null if IConvertible has no method for the type.
    static object ByCode(IConvertible value, Type type, IFormatProvider provider) =>
        type == typeof(object) ? value : type.IsEnum ? null : ByCode(value, Type.GetTypeCode(type), provider);

    static object ByCode(IConvertible value, TypeCode code, IFormatProvider provider) {
      switch (code) {
        case TypeCode.Boolean: return value.ToBoolean(provider);
        case TypeCode.Char: return value.ToChar(provider);
        case TypeCode.SByte: return value.ToSByte(provider);
        case TypeCode.Byte: return value.ToByte(provider);
        case TypeCode.Int16: return value.ToInt16(provider);
        case TypeCode.UInt16: return value.ToUInt16(provider);
        case TypeCode.Int32: return value.ToInt32(provider);
        case TypeCode.UInt32: return value.ToUInt32(provider);
        case TypeCode.Int64: return value.ToInt64(provider);
        case TypeCode.UInt64: return value.ToUInt64(provider);
        case TypeCode.Single: return value.ToSingle(provider);
        case TypeCode.Double: return value.ToDouble(provider);
        case TypeCode.Decimal: return value.ToDecimal(provider);
        case TypeCode.String: return value.ToString(provider);
        default: return null;
      }
    }

    // Only base ten has a sign. The others show the bits.
    static string InBase(long value, ulong bits, int toBase) {
      if (toBase == 10) return value.ToString();
      CheckBase(toBase);
      string text = "";
      do {
        text = DigitCharacters[(int)(bits % (uint)toBase)].ToString() + text;
        bits /= (uint)toBase;
      } while (bits != 0);
      return text;
    }

    static ulong ParseInBase(string text, int fromBase, int size) {
      CheckBase(fromBase);
      if (text == null) return 0;
      Check.Range(text.Length > 0, "value");
      Check.Argument(text[0] != '-', "String cannot contain a minus sign if the base is not 10.");
      string digits = text.Substring(text[0] == '+' ? 1 : 0).ToLower();
      if (fromBase == 16 && digits.StartsWith("0x")) digits = digits.Substring(2);
      if (digits.Length == 0) throw new FormatException("Could not find any recognizable digits.");
      ulong bits = 0;
      foreach (char c in digits) {
        int digit = DigitCharacters.IndexOf(c, 0, fromBase);
        if (digit < 0) throw new FormatException("Additional non-parsable characters are at the end of the string.");
        bits = checked(bits * (uint)fromBase + (uint)digit);
      }
      return bits <= ulong.MaxValue >> (64 - 8 * size) ? bits : throw Number.Overflow("the integer type");
    }

    static void CheckBase(int value) => Check.Argument(value == 2 || value == 8 || value == 16, "Invalid Base.");

    static Exception Invalid(string from, string to) =>
        new InvalidCastException($"Invalid cast from '{from}' to '{to}'.");
  }
}
