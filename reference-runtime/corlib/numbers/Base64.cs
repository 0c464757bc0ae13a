namespace System {
  // RFC 4648, section 4.
  public static partial class Convert {
    const string Base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    public static string ToBase64String(byte[] inArray) {
      Check.NotNull(inArray, "inArray");
      var text = new Text.StringBuilder();
      int bits = 0, count = 0;
      foreach (byte next in inArray) {
        bits = bits << 8 | next;
        for (count += 8; count >= 6; count -= 6) text.Append(Base64Digits[bits >> count - 6 & 63]);
      }
      if (count > 0) text.Append(Base64Digits[bits << 6 - count & 63]);
      return text.Append('=', -text.Length & 3).ToString();
    }

    public static byte[] FromBase64String(string s) {
      Check.NotNull(s, "s");
      string padded = string.Concat(s.Split(' ', '\t', '\r', '\n')), digits = padded.TrimEnd('=');
      if (padded.Length % 4 != 0 || padded.Length - digits.Length > 2) throw NotBase64();
      var bytes = new byte[digits.Length * 3L / 4];
      int bits = 0, count = 0, length = 0;
      foreach (char c in digits) {
        int digit = Base64Digits.IndexOf(c);
        bits = digit >= 0 ? bits << 6 | digit : throw NotBase64();
        if ((count += 6) >= 8) bytes[length++] = (byte)(bits >> (count -= 8));
      }
      return bytes;
    }

    static Exception NotBase64() => new FormatException("The input is not a valid Base-64 string.");
  }
}
