// Spans, and the source that Roslyn lowers to spans.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

static unsafe class Spans {
  static ReadOnlySpan<int> Primes => [2, 3, 5, 7];

  static int Sum(params ReadOnlySpan<int> values) {
    int sum = 0;
    foreach (int value in values) sum += value;
    return sum;
  }

  static void Fails(Action action) {
    try { action(); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
  }

  static void Main(string[] args) {
    string s = "text";
    char c = (char)('a' + args.Length);
    Console.WriteLine(c + s + c + s);
    Console.WriteLine("{0} {1} {2} {3}", 1, s + c, string.Join('-', s, s), "a,b;c".Split(',', ';').Length);
    Console.WriteLine(new StringBuilder().Append($"{c,3}{s[1..^1]}{s.AsSpan(2)}"));

    int[] numbers = [1, .. Primes, 9];
    List<int> list = [.. numbers[1..3], numbers[^1]];
    Console.WriteLine("{0} {1} {2} {3}", string.Join(" ", list), Sum(1, list[0]), numbers.Contains(7), 1..^2);
    numbers.AsSpan(0, 4).CopyTo(numbers.AsSpan(1));
    fixed (int* first = numbers.AsSpan(1)) Console.WriteLine(first[3]);

    Span<byte> buffer = stackalloc byte[8];
    "hi"u8.CopyTo(buffer);
    buffer[2..].Fill(0xff);
    Unsafe.InitBlock(ref buffer[6], 1, 2);
    Console.WriteLine(MemoryMarshal.Cast<byte, uint>(buffer)[1].ToString("X") + Encoding.UTF8.GetString(buffer[..2]));

    Span<string> onlyReference = new[] { s + 1, s + 2 }.AsSpan(1);
    GC.Collect();
    Console.WriteLine(onlyReference[0]);

    Fails(() => numbers.AsSpan()[6]++);
    Fails(() => _ = numbers[3..2]);
    Fails(() => numbers.CopyTo(new Span<int>()));
    Fails(() => new Span<object>(new string[1]));
  }
}
