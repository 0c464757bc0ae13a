// StringBuilder, Console and TextWriter.
using System;
using System.IO;
using System.Text;

static class Writers {
  sealed class Shouter : TextWriter {
    public override Encoding Encoding => Encoding.UTF8;
    public override void Write(char value) => Console.Write(char.ToUpper(value));
  }

  struct Money : IFormattable {
    public string ToString(string format, IFormatProvider provider) => "money:" + format;
    public override string ToString() => "plain";
  }

  static string Try(Func<object> action) {
    try { return action().ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static void Main() {
    var text = new StringBuilder();
    Console.WriteLine($"{text.Length} {text.Capacity} {new StringBuilder("seed", 40).Capacity} {text.MaxCapacity}");
    text.Append(1).Append('c').Append(2.5f).Append(true).Append((string)null).Append((byte)7).Append(1.0m).Append('-', 3);
    text.AppendFormat("{0:X}{1,3}", 255, 'z').Append("abcdef", 1, 2).Append(new[] { 'x', 'y' }).AppendLine().AppendLine("end");
    Console.Write(text);
    text.Length = 4;
    text[0] = '#';
    Console.WriteLine(text.Insert(1, "ab", 2).Insert(0, 9L).Remove(2, 1).Replace("b", "BB").Replace('.', '!').Append(text).ToString(1, 12));
    Console.WriteLine($"{Try(() => text[99])} {Try(() => text.Insert(99, 'c'))} {Try(() => text.Remove(1, 99))} {text.Clear().Length}");
    for (int i = 0; i < 40; i++) text.Append(i);
    var part = new char[4];
    text.CopyTo(9, part, 1, 3);
    Console.WriteLine(text + " " + new string(part, 1, 3));

    Console.Write(1u); Console.Write(-2L); Console.Write(3UL); Console.Write(0.5f); Console.Write(false); Console.Write(1.50m);
    Console.WriteLine((object)null);
    Console.WriteLine((string)null);
    Console.WriteLine(new[] { 'o', 'k' });
    Console.WriteLine("{0} {1} {2} {3} {4}", 1, 2, 3, 4, new int[0]);
    Console.WriteLine("{0} without arguments");
    Console.WriteLine(new Money());
    Console.WriteLine("{0:abc} " + new Money(), new Money());
    Console.Out.WriteLine("{0}-{1}", "out", 1e-7);
    Console.Out.Flush();
    Console.Error.WriteLine("not on standard output");

    using (TextWriter shouter = new Shouter()) shouter.WriteLine("{0} {1}", "quiet", true);
    var writer = new StringWriter { NewLine = ";" };
    writer.WriteLine(1);
    writer.Write('c');
    writer.WriteLine();
    writer.Dispose();
    Console.WriteLine(writer + Try(() => { writer.Write("late"); return 0; }));

    byte[] bytes = Encoding.UTF8.GetBytes("aé€\U0001F600\ud800");
    Console.WriteLine($"{BitConverter.ToString(bytes)} {Encoding.UTF8.GetString(bytes, 0, 8)} {Encoding.ASCII.GetString(Encoding.ASCII.GetBytes("aé"))}");
    Console.WriteLine(Encoding.UTF8.GetString(new byte[] { 0xC0, 0x80, 45, 0xE0, 0x80, 45, 0xED, 0xA0, 0x80, 45, 0xF4, 0x90, 45, 0xE2, 0x82, 45, 0xFF }));
  }
}
