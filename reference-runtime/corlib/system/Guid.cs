using System.Globalization;
using System.Runtime;

namespace System {
  public struct Guid : IFormattable, IComparable, IComparable<Guid>, IEquatable<Guid> {
    const int Size = 16;

    public static readonly Guid Empty;

    // As on .NET, since programs copy Guids as sample structs.
    readonly int a;
    readonly short b, c;
    readonly byte d, e, f, g, h, i, j, k;

    public Guid(string g) { this = Parse(g); }

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this(a, b, c, new[] { d, e, f, g, h, i, j, k }) {}

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, d, e, f, g, h, i, j, k) {}

    public Guid(int a, short b, short c, byte[] d) {
      CheckLength(d, Size / 2);
      var bytes = new byte[Size];
      BitConverter.GetBytes((uint)a | (ulong)(ushort)b << 32 | (ulong)(ushort)c << 48).CopyTo(bytes, 0);
      d.CopyTo(bytes, Size / 2);
      this = new Guid(bytes);
    }

    public unsafe Guid(byte[] b) {
      CheckLength(b, Size);
      fixed (byte* bytes = b) this = *(Guid*)bytes;
    }

    // Version 4, variant 1 (RFC 9562).
    public static Guid NewGuid() {
      long head = Variation.Next(), tail = Variation.Next() & ~0xC0 | 0x80;
      return new Guid((int)head, (short)(head >> 32), (short)(head >> 48 & 0xFFF | 0x4000), BitConverter.GetBytes(tail));
    }

    public static Guid Parse(string input) {
      Check.NotNull(input, "input");
      return TryParse(input, out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");
    }

    // Reads the hexadecimal digits, and then asks whether some format would have put them just so.
    public static bool TryParse(string input, out Guid result) {
      result = default(Guid);
      string text = input?.Trim().ToLower() ?? "";
      string digits = string.Concat(text.Replace("0x", null).Split("-{}(),".ToCharArray()));
      if (digits.Length != 2 * Size || !TryParseHex(digits.Remove(Size), out long head) ||
          !TryParseHex(digits.Substring(Size), out long tail)) {
        return false;
      }
      byte[] last = BitConverter.GetBytes(tail);
      Array.Reverse(last);
      var guid = new Guid((int)(head >> 32), (short)(head >> 16), (short)head, last);
      foreach (char format in "DNBPX") {
        if (guid.ToString(format.ToString()) != text) continue;
        result = guid;
        return true;
      }
      return false;
    }

    public static Guid ParseExact(string input, string format) {
      Guid guid = Parse(input);
      return guid.ToString(format) == input.Trim().ToLower() ? guid : throw new FormatException("Unrecognized Guid format.");
    }

    public unsafe byte[] ToByteArray() {
      var bytes = new byte[Size];
      fixed (byte* first = bytes) *(Guid*)first = this;
      return bytes;
    }

    public override string ToString() => ToString(null);
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) {
      string tail = BitConverter.ToString(ToByteArray(), Size / 2).ToLower();
      string plain = $"{a:x8}-{b:x4}-{c:x4}-" + tail.Replace("-", null).Insert(4, "-");
      switch (string.IsNullOrEmpty(format) ? "D" : format.ToUpper()) {
        case "D": return plain;
        case "N": return plain.Replace("-", null);
        case "B": return "{" + plain + "}";
        case "P": return "(" + plain + ")";
        case "X": return "{" + $"0x{a:x8},0x{b:x4},0x{c:x4}" + ",{0x" + tail.Replace("-", ",0x") + "}}";
        default: throw new FormatException("A Guid's format must be D, N, B, P or X.");
      }
    }

    public bool Equals(Guid g) =>
        Word(0) == g.Word(0) && Word(1) == g.Word(1) && Word(2) == g.Word(2) && Word(3) == g.Word(3);

    public override bool Equals(object o) => o is Guid && Equals((Guid)o);
    public override int GetHashCode() => Word(0) ^ Word(1) ^ Word(2) ^ Word(3);
    public int CompareTo(Guid value) => Math.Sign(string.CompareOrdinal(ToString(), value.ToString()));

    public int CompareTo(object value) =>
        value == null ? 1 : value is Guid ? CompareTo((Guid)value) : throw Check.WrongType("Guid");

    public static bool operator ==(Guid a, Guid b) => a.Equals(b);
    public static bool operator !=(Guid a, Guid b) => !a.Equals(b);
    public static bool operator <(Guid a, Guid b) => a.CompareTo(b) < 0;
    public static bool operator >(Guid a, Guid b) => a.CompareTo(b) > 0;

    unsafe int Word(int index) {
      fixed (Guid* self = &this) return ((int*)self)[index];
    }

    static bool TryParseHex(string digits, out long value) =>
        long.TryParse(digits, NumberStyles.AllowHexSpecifier, null, out value);

    static void CheckLength(byte[] bytes, int length) {
      Check.NotNull(bytes, "b");
      Check.Argument(bytes.Length == length, "The byte array for a Guid has the wrong length.");
    }
  }
}
