// C# constructs that a compiler lowers to calls on the core library.
using System;
using System.Collections;
using System.Collections.Generic;

static class Language {
  struct Resource : IDisposable {
    public string Name;
    public void Dispose() => Console.Write($"dispose {Name}; ");
  }

  sealed class Button {
    public event EventHandler<int> Clicked;
    public void Click(int times) => Clicked?.Invoke(this, times);
  }

  static IEnumerable<T> Repeat<T>(T item, int count) {
    using (new Resource { Name = "iterator" }) {
      while (count-- > 0) yield return item;
    }
  }

  static IEnumerator Untyped() {
    yield return 1;
    yield return "two";
  }

  static int Number(string word) {
    switch (word) {
      case "zero": return 0;
      case "one": case "uno": return 1;
      case "two": return 2;
      case "three": return 3;
      case "four": return 4;
      case "five": return 5;
      case "": return -2;
      case null: return -3;
      default: return -1;
    }
  }

  static ref int Largest(int[] values) => ref values[values[0] > values[1] ? 0 : 1];
  static (int sum, string text) Both(int a, int b) => (a + b, $"{a}+{b}");
  static string Twice(this string text) => text + text;

  static void Main() {
    IEnumerable<char> letters = Repeat('x', 3);
    foreach (char c in letters) Console.Write(c);
    foreach (char c in letters) break;
    IEnumerator untyped = Untyped();
    while (untyped.MoveNext()) Console.Write(untyped.Current);
    try { untyped.Reset(); } catch (NotSupportedException) { Console.WriteLine(" cannot reset"); }

    var counters = new List<Func<int>>();
    foreach (int start in new[] { 10, 20 }) {
      int count = start;
      counters.Add(() => ++count);
    }
    Console.WriteLine($"{counters[0]()} {counters[0]()} {counters[1]()}");

    var button = new Button();
    EventHandler<int> first = (sender, n) => Console.Write($"first {n}; "), second = (sender, n) => Console.Write($"second {n}; ");
    button.Clicked += first;
    button.Clicked += second + first;
    button.Click(1);
    button.Clicked -= first;
    button.Click(2);
    Func<string> bound = "ab".Twice, boxed = 12.ToString;
    Func<object> covariant = bound;
    Console.WriteLine($"{covariant()} {boxed()} {bound.Target} {bound == "ab".Twice} {(first + second).GetInvocationList().Length} {first - first == null}");

    foreach (string word in new[] { "uno", "five", "", null, "Five", "tw" + 'o'.ToString() }) Console.Write(Number(word) + " ");
    using (Resource a = new Resource { Name = "a" }, b = new Resource { Name = "b" }) Console.Write("body; ");
    Console.WriteLine();

    var anonymous = new { Name = "n", Size = 2.5 };
    Console.WriteLine($"{anonymous} {anonymous.Equals(new { Name = "n", Size = 2.5 })}");
    FormattableString deferred = $"{1.5,5:F2} and {"text"}";
    Console.WriteLine($"{deferred.Format} {deferred.ArgumentCount} {deferred.GetArgument(1)} {deferred} {FormattableString.Invariant(deferred)}");

    int? some = 4, none = null;
    decimal? price = 1.5m;
    Console.WriteLine($"{some + none} {some * 2} {none ?? -1} {some > none} {price * some} {none.GetHashCode()} {some.Equals(4)}");
    int[] values = { 1, 2 };
    Largest(values) += 5;
    var (sum, text) = Both(values[0], values[1]);
    object thing = sum;
    Console.WriteLine(thing is int number ? text + "=" + number : "no number");
    var lazy = new Lazy<int>(counters[1]);
    Console.WriteLine($"{lazy.IsValueCreated} {lazy.Value} {lazy.Value}");
  }
}
