using System.Runtime.CompilerServices;

namespace System.Text {
  // Whole strings only. What cannot be converted is replaced, as by .NET's default fallback.
  public abstract unsafe class Encoding {
    internal Encoding() {}

    public static Encoding UTF8 { get; } = new Utf8();
    public static Encoding ASCII { get; } = new Ascii();
    public static Encoding Default => UTF8;

    public abstract byte[] GetBytes(string s);
    public int GetByteCount(string s) => GetBytes(s).Length;
    public string GetString(byte[] bytes) => GetString(bytes, 0, bytes?.Length ?? 0);

    public string GetString(byte[] bytes, int index, int count) {
      Check.NotNull(bytes, "bytes");
      return GetString(new ReadOnlySpan<byte>(bytes, index, count));
    }

    public abstract string GetString(ReadOnlySpan<byte> bytes);

    [MethodImpl(MethodImplOptions.InternalCall)] static extern byte[] ToUtf8(string text);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern string FromUtf8(Array bytes);

    sealed class Utf8 : Encoding {
      public override byte[] GetBytes(string s) => ToUtf8(s);
      public override string GetString(ReadOnlySpan<byte> bytes) => FromUtf8(bytes.ToArray());
    }

    sealed class Ascii : Encoding {
      public override byte[] GetBytes(string s) {
        Check.NotNull(s, "s");
        return Array.ConvertAll(s.ToCharArray(), c => (byte)Narrow(c));
      }

      public override string GetString(ReadOnlySpan<byte> bytes) =>
          string.Construct(Array.ConvertAll(bytes.ToArray(), b => Narrow((char)b)));

      static char Narrow(char c) => char.IsAscii(c) ? c : '?';
    }
  }
}
