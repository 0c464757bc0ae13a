using System.Runtime;
using System.Runtime.CompilerServices;

namespace System {
  // A value travels as 64 bits, extended as its underlying type requires.
  public abstract partial class Enum : ValueType, IComparable, IFormattable {
    public override string ToString() => ToString(null, null);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format) => ToString(format, null);

    public string ToString(string format, IFormatProvider provider) =>
        FormatBits(GetType().Handle, BitsOf(this), format);

    public override bool Equals(object obj) =>
        obj != null && Objects.HaveSameClass(this, obj) && BitsOf(this) == BitsOf(obj);

    public override int GetHashCode() => Underlying.GetHashCode();

    public int CompareTo(object target) {
      if (target == null) return 1;
      CheckSameType(target);
      return ((IComparable)Underlying).CompareTo(((Enum)target).Underlying);
    }

    public bool HasFlag(Enum flag) {
      Check.NotNull(flag, "flag");
      CheckSameType(flag);
      return (~BitsOf(this) & BitsOf(flag)) == 0;
    }

    public static Type GetUnderlyingType(Type enumType) => UnderlyingOf(Checked(enumType));
    public static string[] GetNames(Type enumType) => NamesOf(Checked(enumType));
    public static string[] GetNames<TEnum>() where TEnum : struct => GetNames(typeof(TEnum));
    public static Array GetValues(Type enumType) => ValuesOf(Checked(enumType));
    public static TEnum[] GetValues<TEnum>() where TEnum : struct => (TEnum[])GetValues(typeof(TEnum));
    public static string GetName(Type enumType, object value) => NameOf(Checked(enumType), BitsOf(value));
    public static string GetName<TEnum>(TEnum value) where TEnum : struct => GetName(typeof(TEnum), value);
    public static bool IsDefined<TEnum>(TEnum value) where TEnum : struct => GetName(value) != null;

    public static bool IsDefined(Type enumType, object value) {
      if (value is string) return Array.IndexOf(GetNames(enumType), (string)value) >= 0;
      CheckValueOf(enumType, value);
      return GetName(enumType, value) != null;
    }

    public static string Format(Type enumType, object value, string format) {
      CheckValueOf(enumType, value);
      Check.NotNull(format, "format");
      return FormatBits(enumType.Handle, BitsOf(value), format);
    }

    public static object ToObject(Type enumType, object value) => ToObject(enumType, BitsOf(value));
    public static object ToObject(Type enumType, long value) => Box(Checked(enumType), value);
    public static object ToObject(Type enumType, sbyte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, byte value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, short value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ushort value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, int value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, uint value) => ToObject(enumType, (long)value);
    public static object ToObject(Type enumType, ulong value) => ToObject(enumType, (long)value);

    public static object Parse(Type enumType, string value) => Parse(enumType, value, false);
    public static TEnum Parse<TEnum>(string value) where TEnum : struct => Parse<TEnum>(value, false);

    public static TEnum Parse<TEnum>(string value, bool ignoreCase) where TEnum : struct =>
        (TEnum)Parse(typeof(TEnum), value, ignoreCase);

    public static object Parse(Type enumType, string value, bool ignoreCase) {
      int status = ParseBits(Checked(enumType), value, ignoreCase, out long bits);
      if (status == Number.Overflowed) throw new OverflowException();
      if (status != Number.Parsed) throw new ArgumentException($"Requested value '{value}' was not found.");
      return ToObject(enumType, bits);
    }

    public static bool TryParse<TEnum>(string value, out TEnum result) where TEnum : struct =>
        TryParse(value, false, out result);

    public static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result) where TEnum : struct {
      bool parsed = TryParse(typeof(TEnum), value, ignoreCase, out object boxed);
      result = parsed ? (TEnum)boxed : default(TEnum);
      return parsed;
    }

    public static bool TryParse(Type enumType, string value, out object result) =>
        TryParse(enumType, value, false, out result);

    public static bool TryParse(Type enumType, string value, bool ignoreCase, out object result) {
      bool parsed = ParseBits(Checked(enumType), value ?? "", ignoreCase, out long bits) == Number.Parsed;
      result = parsed ? ToObject(enumType, bits) : null;
      return parsed;
    }

    object Underlying => Objects.GetField(this, 0);

    void CheckSameType(object other) =>
        Check.Argument(Objects.HaveSameClass(this, other), "Object must be the same type as the enum.");

    static void CheckValueOf(Type enumType, object value) {
      Check.NotNull(value, "value");
      Check.Argument(value.GetType() == GetUnderlyingType(enumType) || value.GetType() == enumType,
                     "The value must be of the enum's type or of its underlying type.");
    }

    static IntPtr Checked(Type enumType) {
      Check.NotNull(enumType, "enumType");
      return enumType.Handle;
    }

    // These throw ArgumentException for a type that is no enum, or a value that is no integer.
    [MethodImpl(MethodImplOptions.InternalCall)] static extern long BitsOf(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern object Box(IntPtr type, long bits);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Type UnderlyingOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern string[] NamesOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern Array ValuesOf(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern string NameOf(IntPtr type, long bits);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern string FormatBits(IntPtr type, long bits, string format);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern int ParseBits(IntPtr type, string text, bool ignoreCase, out long bits);
  }
}
