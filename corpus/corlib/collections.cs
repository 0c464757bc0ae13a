// List, Dictionary and the other collections, directly and through their interfaces.
using System;
using System.Collections;
using System.Collections.Generic;

static class Collections {
  struct Point {
    public int X, Y;
  }

  sealed class ByLength : IEqualityComparer<string>, IComparer<string> {
    public bool Equals(string a, string b) => a.Length == b.Length;
    public int GetHashCode(string s) => s.Length;
    public int Compare(string a, string b) => a.Length - b.Length;
  }

  static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));

  static void Fails(params Action[] actions) {
    foreach (Action action in actions) {
      try { action(); Console.Write("fine "); } catch (Exception e) { Console.Write(e.GetType().Name + " "); }
    }
    Console.WriteLine();
  }

  static void Lists() {
    var list = new List<int> { 4, 8, 15 };
    list.AddRange(new[] { 16, 23, 42 });
    list.Insert(1, -1);
    list.InsertRange(2, list);
    Show(list);
    Console.WriteLine($"{list.Capacity} {list.Remove(8)} {list.RemoveAll(n => n % 2 != 0)} {list.IndexOf(16)} {list.LastIndexOf(4)} {list.Find(n => n > 20)}");
    list.Sort((a, b) => b - a);
    list.RemoveRange(1, 2);
    list.Reverse();
    Show(list.GetRange(1, 3).ConvertAll(n => n * 0.5));
    Show(list.AsReadOnly());
    Fails(() => list[list.Count] = 0, () => list.RemoveAt(-1), () => list.GetRange(3, 9), () => ((IList)list).Add("s"), () => ((IList)list).Add(null),
          () => { foreach (int n in list) list.Add(n); }, () => { foreach (int n in list) list[0] = n; }, () => list.CopyTo(new int[1]));
    var words = new List<string> { "ccc", "a", "bb" };
    words.Sort(new ByLength());
    IReadOnlyList<object> view = words;
    Console.WriteLine($"{view[2]} {view.Count} {words.BinarySearch("zz", new ByLength())} {words.Contains(null)} {words}");
  }

  static void Dictionaries() {
    var ages = new Dictionary<string, int> { { "a", 1 }, { "b", 2 }, { "c", 3 }, { "d", 4 } };
    ages.Remove("a");
    ages.Remove("c");
    ages["e"] = 5;
    ages["b"]++;
    ages.Add("f", 6);
    Show(ages);
    Show(ages.Keys);
    Console.WriteLine($"{ages.TryGetValue("z", out int age)} {age} {ages.ContainsValue(6)} {((IDictionary)ages)["z"] == null} {ages.Values.Count}");
    Fails(() => age = ages["z"], () => ages.Add("b", 0), () => ages[null] = 0, () => { foreach (var pair in ages) ages[pair.Key + "x"] = 0; },
          () => { foreach (var pair in ages) ages[pair.Key] = 0; }, () => { foreach (var pair in ages) ages.Remove(pair.Key); });
    Show(new Dictionary<string, int>(new ByLength()) { ["ab"] = 1, ["cd"] = 2, ["e"] = 3 });
    Console.WriteLine(new Dictionary<int, char>(new[] { KeyValuePair.Create(1, 'a') }).GetValueOrDefault(2, '?'));
    var squares = new Dictionary<Point, long>();
    for (int i = 0; i < 50; i++) squares[new Point { X = i % 20, Y = 1 }] = i * i;
    Console.WriteLine(squares.Count + " " + squares[new Point { X = 7, Y = 1 }]);
  }

  static void Others() {
    var set = new HashSet<int> { 3, 1, 3, 2 };
    set.UnionWith(new[] { 9, 1 });
    set.ExceptWith(new[] { 2 });
    Show(set);
    var stack = new Stack<int>(set);
    var queue = new Queue<int>(set);
    for (int i = 0; i < 5; i++) {
      stack.Push(queue.Dequeue());
      queue.Enqueue(i);
    }
    Console.WriteLine($"{stack.Pop()} {stack.Peek()} {string.Join(",", stack)} {string.Join(",", queue.ToArray())} {set.IsSubsetOf(stack)}");
    Fails(() => new Stack<int>().Pop(), () => new Queue<int>().Peek());

    var mixed = new ArrayList { 3, "two", null };
    mixed.Insert(0, 1.5);
    mixed.Remove("two");
    var table = new Hashtable { { 1, "one" }, { "two", 2 } };
    table[1] = "uno";
    Console.WriteLine($"{mixed.Add('c')} {string.Join(",", mixed.ToArray())} {mixed.IndexOf(3)} {table[1]} {table[2] == null} {table.Count}");

    Console.WriteLine($"{Tuple.Create(1, "a")} {(1, (2.5, 'c'))} {(1, 2).Equals((1, 2))} {(1, 2).CompareTo((1, 3))}");
    IStructuralEquatable pair = Tuple.Create("a", "b");
    Console.WriteLine(pair.Equals(Tuple.Create("A", "B"), StringComparer.OrdinalIgnoreCase));
    Console.WriteLine($"{Comparer<int?>.Default.Compare(null, 1)} {EqualityComparer<double>.Default.Equals(double.NaN, double.NaN)} " +
                      $"{new Point { X = 1 }.Equals(new Point { X = 1 })} {new Point()}");
  }

  static void Main() {
    Lists();
    Dictionaries();
    Others();
  }
}
