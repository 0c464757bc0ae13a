// Searching and comparing spans, and seeing memory as another type.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

static class Program {
  static ReadOnlySpan<int> Primes => [2, 3, 5, 7, 3, 5];

  static void Line(params object[] items) => Console.WriteLine(string.Join(" ", items));

  static string Failure(Action action) {
    try {
      action();
      return "none";
    } catch (Exception e) {
      return e.GetType().Name;
    }
  }

  static void Main() {
    Line(Primes.IndexOf([3, 5]), Primes.LastIndexOf([3, 5]), Primes.LastIndexOf(3), Primes.LastIndexOf([]), Primes.Count(5),
         Primes.IndexOfAny(7, 5), Primes.IndexOfAnyExcept(2), Primes.ContainsAny([1, 4]), Primes.CommonPrefixLength([2, 3, 4]),
         Primes.SequenceCompareTo([2, 3]), "abc"u8.SequenceCompareTo("a"u8), Primes.StartsWith(2), Primes.EndsWith([3, 5]));

    ReadOnlySpan<char> text = " Hello, World ".AsSpan(..^1).Trim();
    foreach (StringComparison kind in new[] { StringComparison.Ordinal, StringComparison.OrdinalIgnoreCase }) {
      Line(text.Equals("hello, world", kind), text.StartsWith("HELLO", kind), text.EndsWith("World", kind),
           text.Contains("O, w", kind), text.IndexOf("L", kind), Math.Sign(text.CompareTo("hello", kind)), text is "Hello, World");
    }
    Line(Failure(() => "a".AsSpan().Equals("a", (StringComparison)9)), Failure(() => Primes.CopyTo(new int[5])),
         Failure(() => MemoryMarshal.Read<long>(new byte[7])), Failure(() => Unsafe.BitCast<int, long>(1)));

    Span<byte> bytes = stackalloc byte[6];
    bytes.Fill(1);
    bytes[1..].Replace((byte)1, (byte)2);
    Line(MemoryMarshal.TryWrite(bytes[4..], 7), MemoryMarshal.TryRead(bytes, out int word), word,
         MemoryMarshal.Cast<byte, short>(bytes)[2], MemoryMarshal.GetArrayDataReference((Array)new short[,] { { 258 } }),
         Unsafe.Subtract(ref bytes[2], (nuint)2), Unsafe.IsAddressLessThanOrEqualTo(ref bytes[1], ref bytes[1]));

    var list = new List<int> { 1, 2, 3 };
    CollectionsMarshal.AsSpan(list).Reverse();
    DayOfWeekend day = DayOfWeekend.Saturday;
    Line(list[0], Interlocked.Exchange(ref day, DayOfWeekend.Sunday), day, Failure(() => Interlocked.Exchange(ref new[] { 0m }[0], 1m)));
  }

  enum DayOfWeekend : byte { Saturday, Sunday }
}
