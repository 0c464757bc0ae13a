// Uses every kind of metadata that C# can produce, and prints what the runtime makes of each.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[assembly: AssemblyVersion("1.2.3.4")]
[assembly: Sample.Note("assembly")]
[assembly: TypeForwardedTo(typeof(Version))]
[module: Sample.Note("module")]

namespace Sample {
  class NoteAttribute : Attribute {
    public readonly string Text;
    public NoteAttribute(string text) { Text = text; }
  }

  interface ISource<out T> { T Get(); }

  [Note("type")]
  class Box<[Note("parameter")] T> : ISource<T> where T : class, IComparable {
    public T Value;
    T ISource<T>.Get() { return Value; }
    public U Pick<U>(U value) where U : struct { return value; }
    public class Inner { public static int Depth = 2; }
  }

  [StructLayout(LayoutKind.Explicit, Pack = 2, Size = 16)]
  struct Overlay {
    [FieldOffset(0)] public long Whole;
    [FieldOffset(4)] public int High;
  }

  class Program {
    const string Greeting = "h\u00e9llo";
    const object Nothing = null;
    static readonly int[] Primes = { 2, 3, 5, 7, 11, 13 };
    static volatile int counter;

    [Note("event")] static event Action Changed;
    [Note("property")] static int Counter { get { return counter; } set { counter = value; Changed(); } }

    [DllImport("libc", EntryPoint = "strlen")]
    static extern int Length([MarshalAs(UnmanagedType.LPStr)] string text);

    [return: Note("result")]
    static int Scale(int value, [Note("factor")] int factor = 7) { return value * factor; }

    static int CountExtras(int first, __arglist) { return new ArgIterator(__arglist).GetRemainingCount(); }
    static int CallVarargs() { return CountExtras(1, __arglist(2L, "three")); }

    static string Guarded(int n) {
      try {
        switch (n) {
          case 0: return "zero";
          case 1: throw new ArgumentException();
          case 2: throw new InvalidOperationException();
          case 3: return "three";
        }
        return "many";
      } catch (ArgumentException) when (n == 1) {
        return "filtered";
      } catch (InvalidOperationException) {
        return "caught";
      } finally {
        Counter++;
      }
    }

    static string NoteOn(ICustomAttributeProvider owner) {
      return ((NoteAttribute)owner.GetCustomAttributes(typeof(NoteAttribute), false)[0]).Text;
    }

    static unsafe int Main() {
      int changes = 0;
      Changed += () => changes++;
      Console.WriteLine("{0} {1} {2} {3}", Guarded(0), Guarded(1), Guarded(2), changes);

      var box = new Box<string> { Value = "boxed" };
      ISource<object> source = box;
      var grid = new int[2, 3];
      fixed (int* prime = Primes) grid[1, 2] = prime[5];
      Console.WriteLine("{0} {1} {2} {3}", source.Get(), box.Pick(5L), Box<string>.Inner.Depth, grid[1, 2]);
      Console.WriteLine("{0} {1} {2}", new Overlay { Whole = 9L << 32 }.High, sizeof(Overlay), Length("four"));

      const BindingFlags Own = BindingFlags.Static | BindingFlags.NonPublic;
      Type self = typeof(Program);
      MethodInfo scale = self.GetMethod("Scale", Own);
      var notes = new List<string>();
      foreach (var owner in new ICustomAttributeProvider[] {
                   self.Assembly, self.Module, typeof(Box<>), typeof(Box<>).GetGenericArguments()[0],
                   self.GetEvent("Changed", Own), self.GetProperty("Counter", Own), scale.ReturnParameter,
                   scale.GetParameters()[1] }) {
        notes.Add(NoteOn(owner));
      }
      Console.WriteLine(string.Join(" ", notes));
      Console.WriteLine("{0} {1} {2}", self.Assembly.GetName().Version, scale.GetParameters()[1].DefaultValue,
                        Greeting.Equals(self.GetField("Greeting", Own).GetRawConstantValue()));
      Console.WriteLine(new StreamReader(self.Assembly.GetManifestResourceStream("note.txt")).ReadToEnd());
      return Scale(6);
    }
  }
}
