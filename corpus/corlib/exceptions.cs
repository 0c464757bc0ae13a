// The exception classes: hierarchy, codes, and the messages that a program supplies.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;

static class Exceptions {
  sealed class Custom : ApplicationException {
    public Custom() {}
    public Custom(string message, Exception inner) : base(message, inner) {}
    public override string Message => "[" + base.Message + "]";
  }

  static class Broken {
    public static int Value = int.Parse("x");
    static Broken() {}
  }

  static void Describe(Exception e) {
    string chain = "";
    for (Type type = e.GetType(); type != typeof(Exception); type = type.BaseType) chain += type.Name.Replace("Exception", " ");
    Console.WriteLine($"{chain}{e.HResult:X}");
  }

  static void Catch(Action action) {
    try { action(); } catch (Exception e) { Describe(e); }
  }

  static void Main() {
    int zero = 0, big = int.MaxValue;
    object text = "s", none = null;
    Catch(() => zero /= zero);
    Catch(() => big = checked(big + 1));
    Catch(() => none.ToString());
    Catch(() => zero = (int)text);
    Catch(() => (new int[1])[big]++);
    Catch(() => ((object[])new string[1])[0] = 1);
    Catch(() => zero = ((int?)none).Value);
    Catch(() => zero = Broken.Value);
    Catch(() => { throw null; });
    foreach (Exception e in new Exception[] { new Exception(), new ArgumentNullException(), new ArgumentOutOfRangeException(),
        new KeyNotFoundException(), new NotImplementedException(), new PlatformNotSupportedException(), new ObjectDisposedException("o"),
        new OutOfMemoryException(), new MissingMethodException(), new RankException(), new InvalidProgramException(), new NotFiniteNumberException(),
        new DllNotFoundException(), new OperationCanceledException(), new InsufficientExecutionStackException(), new DataMisalignedException(),
        new System.IO.FileNotFoundException(), new System.IO.EndOfStreamException(), new AggregateException(), new Custom() }) {
      Describe(e);
    }

    var inner = new ArgumentException("bad", "name");
    var outer = new Custom("outer", inner);
    outer.Data["key"] = 1;
    outer.Source = "here";
    Console.WriteLine($"{outer.Message} {inner.Message} {inner.ParamName} {outer.GetBaseException() == inner} {outer.Data["key"]} {outer.Source}");
    Console.WriteLine(outer);
    Console.WriteLine(new Exception().Message + " " + new InvalidOperationException("").ToString());
    var many = new AggregateException("several", inner, outer);
    Console.WriteLine($"{many.Message} {many.InnerExceptions.Count} {many.InnerException == inner}");
    try { zero = Broken.Value; } catch (TypeInitializationException e) { Console.WriteLine(e.TypeName + " " + e.InnerException.GetType()); }
    try { ExceptionDispatchInfo.Capture(outer).Throw(); } catch (Custom e) when (e == outer) { Console.WriteLine("the same object"); }
  }
}
