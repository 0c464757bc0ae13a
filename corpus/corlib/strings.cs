// String and Char.
using System;
using System.Collections.Generic;

static class Strings {
  static void Show(params Func<object>[] actions) {
    foreach (Func<object> action in actions) {
      try {
        object result = action();
        Console.Write("<{0}> ", result is string[] ? string.Join("|", (string[])result) : result);
      } catch (Exception e) {
        Console.Write(e.GetType().Name + " ");
      }
    }
    Console.WriteLine();
  }

  static unsafe void Main() {
    string s = "Hello, World", none = null;
    Show(() => s.Length, () => s[4], () => s[12], () => s[-1], () => none.Length, () => s.Substring(7), () => s.Substring(12),
         () => s.Substring(13), () => s.Substring(3, -1), () => s.Remove(5), () => s.Remove(2, 3), () => s.Insert(5, "!"));
    Show(() => s.IndexOf('o'), () => s.IndexOf('o', 5), () => s.IndexOf("World"), () => s.IndexOf(""), () => s.IndexOf(none),
         () => s.IndexOf("WORLD", StringComparison.OrdinalIgnoreCase), () => s.IndexOf('o', 13), () => s.LastIndexOf('o'),
         () => s.LastIndexOf("l", 5), () => s.LastIndexOf(""), () => s.LastIndexOf('H', 6, 3), () => s.LastIndexOf("lo", 6, 4),
         () => s.IndexOfAny(new[] { ',', 'e' }), () => s.Contains("lo, "), () => s.StartsWith("He"), () => s.EndsWith("x" + s));
    Show(() => s.ToUpper(), () => s.ToLowerInvariant(), () => "éßΩж".ToUpperInvariant(), () => s.Replace('l', 'L'),
         () => s.Replace("l", ""), () => "aaa".Replace("aa", "b"), () => s.Replace("", "x"), () => " \t a b\n".Trim(),
         () => "xxaxx".TrimStart('x'), () => "xyaxy".Trim('x', 'y'), () => "a".PadLeft(3), () => "a".PadRight(3, '.'));
    Show(() => "a,b,,c".Split(','), () => "a b\tc".Split(), () => "".Split(','), () => "a,b;c".Split(',', ';'),
         () => ",a,,b,".Split(new[] { ',' }, StringSplitOptions.RemoveEmptyEntries), () => "a,b,c".Split(new[] { ',' }, 2),
         () => "a::b:c".Split(new[] { "::", ":" }, StringSplitOptions.None));
    Show(() => string.Join("-", 1, null, 'c'), () => string.Join(null, new[] { "a", "b" }), () => string.Join(",", new List<int> { 1, 2 }),
         () => string.Concat(none, none), () => string.Concat(1, 2, 3, 4), () => s + 1 + 'c' + 2.5 + true + none + 1m,
         () => new string('x', 3), () => new string('x', -1), () => new string(s.ToCharArray(), 1, 3), () => new string((char[])null));
    Show(() => string.CompareOrdinal("a", "c"), () => string.CompareOrdinal("ab", "a") > 0, () => string.Compare(none, ""),
         () => string.Compare("a", "B", true), () => Math.Sign("a".CompareTo("b")), () => s.Equals(s.ToUpper(), StringComparison.OrdinalIgnoreCase),
         () => s == string.Copy(s), () => (object)s == string.Copy(s), () => (object)s == string.Intern(string.Copy(s)),
         () => string.IsInterned(s + s.Length) == null, () => (object)"" == string.Empty, () => string.IsNullOrWhiteSpace(" "),
         () => s.GetHashCode() == string.Copy(s).GetHashCode());
    Show(() => string.Format("{0,4}|{1,-4}|{0:X2}|{{{2}}}", 10, "a", null), () => string.Format("{1}", 0), () => string.Format("{0", 0),
         () => string.Format("}", 0), () => string.Format("{0}{1}{2}{3}", 1, 2, 3, 4), () => $"{s,14}{1.5:F2}{-3,4:D2}");
    Show(() => char.IsDigit('٣'), () => char.IsLetter('é'), () => char.IsUpper('a'), () => char.IsPunctuation('_'), () => char.IsWhiteSpace('\u00a0'),
         () => char.ToUpper('ÿ'), () => char.GetUnicodeCategory('€'), () => char.ConvertFromUtf32(0x1F600), () => char.ConvertToUtf32("\U0001F600", 0),
         () => char.GetNumericValue('7'), () => char.GetNumericValue('x'));

    foreach (char c in "a\U0001F600") Console.Write(c);
    fixed (char* p = s) Console.WriteLine(" " + p[1] + (int)p[s.Length] + new string(p + 7) + new string(p, 1, 2));
    sbyte* ascii = stackalloc sbyte[3];
    ascii[0] = 72; ascii[1] = 105; ascii[2] = 0;
    Console.WriteLine(new string(ascii));
  }
}
