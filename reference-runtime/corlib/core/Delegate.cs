using System.Runtime;
using System.Runtime.CompilerServices;

namespace System {
  // The VM writes each delegate type's constructor, which calls Bind, and its Invoke, which reads these fields.
  public abstract class Delegate : ICloneable {
    object target;
    IntPtr method;
    bool isClosed;               // Whether `target` is the method's first argument.
    Delegate[] invocationList;   // Null unless multicast. Each entry is single-cast.

    void Bind(object target, IntPtr method) {
      this.target = target;
      this.method = Resolve(this, target, method, out isClosed);
    }

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern IntPtr Resolve(object self, object target, IntPtr method, out bool isClosed);

    public object Target => isClosed ? target : null;
    public bool HasSingleTarget => invocationList == null;
    public virtual object Clone() => MemberwiseClone();
    public virtual Delegate[] GetInvocationList() => (Delegate[])Entries.Clone();

    public override bool Equals(object obj) {
      if (obj == null || !Objects.HaveSameClass(this, obj)) return false;
      Delegate[] mine = Entries, theirs = ((Delegate)obj).Entries;
      return mine.Length == theirs.Length && Matches(mine, 0, theirs);
    }

    public override int GetHashCode() => HashCode.Mix(GetType().GetHashCode(), RuntimeHelpers.GetHashCode(Target));

    public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);

    public static Delegate Combine(Delegate a, Delegate b) {
      if ((object)a == null || (object)b == null) return a ?? b;
      CheckSameType(a, b);
      Delegate[] first = a.Entries, second = b.Entries;
      var joined = new Delegate[first.Length + second.Length];
      Array.Copy(first, 0, joined, 0, first.Length);
      Array.Copy(second, 0, joined, first.Length, second.Length);
      return FromEntries(joined);
    }

    public static Delegate Combine(params Delegate[] delegates) {
      Delegate result = null;
      for (int i = 0; delegates != null && i < delegates.Length; i++) result = Combine(result, delegates[i]);
      return result;
    }

    // Takes out the last run of entries that equals the list of `value`.
    public static Delegate Remove(Delegate source, Delegate value) {
      if ((object)source == null || (object)value == null) return source;
      CheckSameType(source, value);
      Delegate[] all = source.Entries, run = value.Entries;
      for (int start = all.Length - run.Length; start >= 0; start--) {
        if (!Matches(all, start, run)) continue;
        var rest = new Delegate[all.Length - run.Length];
        Array.Copy(all, 0, rest, 0, start);
        Array.Copy(all, start + run.Length, rest, start, rest.Length - start);
        return FromEntries(rest);
      }
      return source;
    }

    public static Delegate RemoveAll(Delegate source, Delegate value) {
      for (;;) {
        Delegate rest = Remove(source, value);
        if ((object)rest == (object)source) return rest;
        source = rest;
      }
    }

    Delegate[] Entries => invocationList ?? new[] { this };

    static Delegate FromEntries(Delegate[] entries) {
      if (entries.Length <= 1) return entries.Length == 0 ? null : entries[0];
      var result = (Delegate)entries[entries.Length - 1].MemberwiseClone();
      result.invocationList = entries;
      return result;
    }

    static bool Matches(Delegate[] all, int start, Delegate[] run) {
      for (int i = 0; i < run.Length; i++) {
        Delegate entry = all[start + i];
        if (entry.Target != run[i].Target || entry.method != run[i].method) return false;
      }
      return true;
    }

    static void CheckSameType(Delegate a, Delegate b) =>
        Check.Argument(Objects.HaveSameClass(a, b), "Delegates must be of the same type.");
  }

  public abstract class MulticastDelegate : Delegate {
    public sealed override bool Equals(object obj) => base.Equals(obj);
    public sealed override int GetHashCode() => base.GetHashCode();
    public static bool operator ==(MulticastDelegate d1, MulticastDelegate d2) => Equals(d1, d2);
    public static bool operator !=(MulticastDelegate d1, MulticastDelegate d2) => !Equals(d1, d2);
  }

  public delegate void Action();
  public delegate TResult Func<out TResult>();
  public delegate bool Predicate<in T>(T obj);
  public delegate int Comparison<in T>(T x, T y);
  public delegate TOutput Converter<in TInput, out TOutput>(TInput input);
  public delegate void AsyncCallback(IAsyncResult ar);
  public delegate void EventHandler(object sender, EventArgs e);
  public delegate void EventHandler<TEventArgs>(object sender, TEventArgs e);

  public class EventArgs {
    public static readonly EventArgs Empty = new EventArgs();
  }
}
