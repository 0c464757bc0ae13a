// System.Array and Buffer.
using System;
using System.Collections;
using System.Collections.Generic;

static class Arrays {
  enum Small : byte { A, B }

  static string Text(IEnumerable items) {
    string text = "";
    foreach (object item in items) text += (item ?? "null") + " ";
    return text;
  }

  static void Try(string name, Func<object> action) {
    try {
      object result = action();
      Console.WriteLine($"{name}: {(result is Array ? Text((Array)result) : result)}");
    } catch (Exception e) {
      Console.WriteLine($"{name}: {e.GetType().Name}");
    }
  }

  static void Copy(Array from, Array to) =>
      Try($"{from.GetType().Name} to {to.GetType().Name}", () => { Array.Copy(from, to, from.Length); return to; });

  static void Set(Array array, object value) =>
      Try($"set {value} in {array.GetType().Name}", () => { array.SetValue(value, 0); return array; });

  static void Main() {
    Copy(new[] { 1, -2 }, new long[2]);
    Copy(new[] { 1L }, new int[1]);
    Copy(new[] { -1 }, new uint[1]);
    Copy(new[] { 'a' }, new double[1]);
    Copy(new[] { 1, 2 }, new object[2]);
    Copy(new object[] { 1, 2 }, new int[2]);
    Copy(new object[] { 1, null }, new int[2]);
    Copy(new object[] { 1, null }, new int?[2]);
    Copy(new object[] { "a", 2 }, new string[2]);
    Copy(new[] { "a" }, new int[1]);
    Copy(new[] { Small.B }, new byte[1]);
    Copy(new[] { 1, 2 }, new int[1]);
    Copy(new[,] { { 1 }, { 2 } }, new int[1, 2]);
    Copy(new int[1, 1], new int[1]);
    Set(new long[1], 5);
    Set(new int[1], 5L);
    Set(new int[] { 3 }, null);
    Set(new string[1], 5);
    Set(new int?[1], 5);
    Set(new Small[1], (byte)1);

    int[] numbers = { 5, 3, 9, 1, 7, 3 };
    Try("search", () => new[] { Array.IndexOf(numbers, 3), Array.LastIndexOf(numbers, 3), Array.IndexOf((Array)numbers, 3L),
                                Array.IndexOf((Array)numbers, 3, 2), Array.Find(numbers, n => n > 5), Array.FindLastIndex(numbers, n => n > 5) });
    Try("filter", () => Array.ConvertAll(Array.FindAll(numbers, n => n != 3), n => n / 2.0));
    Try("overlap", () => { Array.Copy(numbers, 0, numbers, 1, 4); return numbers; });
    Try("sort", () => { Array.Sort(numbers); return numbers; });
    Try("binary", () => new[] { Array.BinarySearch(numbers, 9), Array.BinarySearch(numbers, 4) });
    Try("reverse", () => { Array.Reverse(numbers, 1, 4); return numbers; });
    Try("clear", () => { Array.Clear(numbers, 1, 2); return numbers; });
    Try("clear too far", () => { Array.Clear(numbers, 5, 2); return numbers; });
    Try("resize", () => { Array.Resize(ref numbers, 7); return numbers.Clone(); });
    Try("floats", () => { var a = new[] { 1, double.NaN, -1, double.PositiveInfinity }; Array.Sort(a); return a; });
    Try("incomparable", () => { Array.Sort(new[] { new object(), new object() }); return 0; });
    Try("order of equal keys", () => {
      int[] keys = new int[40], items = new int[40];
      for (int i = 0; i < keys.Length; i++) keys[items[i] = i] = i * 7 % 5;
      Array.Sort(keys, items);
      return items;
    });

    Array grid = Array.CreateInstance(typeof(short), new[] { 2, 3 }, new[] { -1, 10 });
    grid.SetValue((short)4, 0, 11);
    Console.WriteLine($"{grid.GetType()} {grid.Rank} {grid.LongLength} {grid.GetLowerBound(0)} {grid.GetUpperBound(1)} {((short[,])grid)[0, 11]} {Text(grid)}");
    Console.WriteLine(Array.CreateInstance(typeof(int), new[] { 1 }, new[] { 1 }) + " " + Array.CreateInstance(typeof(int), 1));
    Try("outside", () => grid.GetValue(1, 10));
    Try("wrong rank", () => grid.GetValue(0));
    Try("no dimension", () => grid.GetLength(2));

    IList<object> covariant = new[] { "a", "b" };
    Console.WriteLine($"{covariant.Count} {covariant[1]} {covariant.IndexOf("b")} {covariant.IsReadOnly} {((IList)numbers).Contains(9)}");
    Try("store", () => covariant[0] = 1);
    Try("index", () => covariant[2]);
    Try("add", () => { covariant.Add("c"); return 0; });
    Try("read only", () => ((IList<int>)Array.AsReadOnly(numbers))[0] = 1);
    Try("bytes", () => { var b = new byte[6]; Buffer.BlockCopy(new[] { 0x04030201, -1 }, 1, b, 1, 4); return b; });
    Try("bytes of objects", () => Buffer.ByteLength(new string[1]));
  }
}
