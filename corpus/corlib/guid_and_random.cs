// Guid, and the sequence that Random gives for a seed.
using System;

static class GuidAndRandom {
  sealed class Loaded : Random {
    protected override double Sample() => 0.75;
  }

  static string Try(Func<object> action) {
    try { return action().ToString(); } catch (Exception e) { return e.GetType().Name; }
  }

  static void Main() {
    var guid = new Guid("00112233-4455-6677-8899-AABBCCDDEEFF");
    foreach (string format in new[] { "D", "N", "B", "P", "X" }) {
      Console.WriteLine(guid.ToString(format) + " " + (Guid.Parse(guid.ToString(format)) == guid));
    }
    Console.WriteLine($"{BitConverter.ToString(guid.ToByteArray())} {guid.GetHashCode()} {guid.CompareTo(Guid.Empty)} {default(Guid)}");
    Console.WriteLine($"{new Guid(-1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)} {new Guid(guid.ToByteArray()).Equals(guid)}");
    Console.WriteLine($"{Try(() => new Guid("0011"))} {Try(() => new Guid(new byte[3]))} {Guid.TryParse("x", out guid)}");
    Console.WriteLine($"{Guid.ParseExact(guid.ToString("B"), "B")} {Try(() => Guid.ParseExact(guid.ToString("B"), "N"))}");
    Console.WriteLine($"{Guid.NewGuid() != Guid.NewGuid()} {Guid.NewGuid().ToString()[14]}");

    foreach (int seed in new[] { 0, 1, -42, 20010415, int.MaxValue, int.MinValue }) {
      var random = new Random(seed);
      var bytes = new byte[4];
      random.NextBytes(bytes);
      Console.WriteLine($"{random.Next()} {random.Next(100)} {random.Next(-5, 5)} {random.Next(int.MinValue, int.MaxValue)} " +
                        $"{random.NextDouble()} {BitConverter.ToString(bytes)}");
      long sum = 0;
      for (int i = 0; i < 200; i++) sum += random.Next();
      Console.WriteLine(sum);
    }
    Console.WriteLine($"{new Loaded().Next(100)} {new Loaded().NextDouble()} {new Random().Next(1)} {Try(() => new Random(1).Next(2, 1))}");
  }
}
