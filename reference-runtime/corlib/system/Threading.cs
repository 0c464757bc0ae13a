using System.Runtime.CompilerServices;

// There is one thread, so every access is atomic and every lock is free.
namespace System.Threading {
  public static partial class Interlocked {
    public static T Exchange<T>(ref T location, T value) {
      CheckAtomic<T>();
      return Swap(ref location, value);
    }

    public static T CompareExchange<T>(ref T location, T value, T comparand) {
      CheckAtomic<T>();
      bool matches = default(T) == null ? (object)location == (object)comparand : RuntimeHelpers.Equals(location, comparand);
      return matches ? Swap(ref location, value) : location;
    }

    public static long Read(ref long location) => location;
    public static ulong Read(ref ulong location) => location;
    public static void MemoryBarrier() {}
    public static void MemoryBarrierProcessWide() {}

    static T Swap<T>(ref T location, T value) {
      T old = location;
      location = value;
      return old;
    }

    static void CheckAtomic<T>() {
      if (typeof(T).IsValueType && !typeof(T).IsPrimitive && !typeof(T).IsEnum) throw new NotSupportedException();
    }
  }

  public static partial class Volatile {
    public static T Read<T>(ref T location) where T : class => location;
    public static void Write<T>(ref T location, T value) where T : class => location = value;
    public static void ReadBarrier() {}
    public static void WriteBarrier() {}
  }

  public static class Monitor {
    // One for each Enter that has had no Exit, the latest first.
    sealed class Hold {
      public object target;
      public Hold next;
    }

    static Hold holds;

    public static void Enter(object obj) {
      Check.NotNull(obj, "obj");
      holds = new Hold { target = obj, next = holds };
    }

    public static void Enter(object obj, ref bool lockTaken) {
      Check.Argument(!lockTaken, "Argument must be initialized to false");
      Enter(obj);
      lockTaken = true;
    }

    public static bool TryEnter(object obj) {
      Enter(obj);
      return true;
    }

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);
    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);
    public static bool IsEntered(object obj) => Find(obj) != null;
    public static void Pulse(object obj) => Held(obj);
    public static void PulseAll(object obj) => Held(obj);

    public static void Exit(object obj) {
      Held(obj).target = holds.target;
      holds = holds.next;
    }

    static Hold Held(object obj) => Find(obj) ?? throw new SynchronizationLockException();

    static Hold Find(object obj) {
      Check.NotNull(obj, "obj");
      Hold hold = holds;
      while (hold != null && hold.target != obj) hold = hold.next;
      return hold;
    }
  }

  // What Roslyn's `lock` uses for an object of this class. It is apart from the object's monitor.
  public sealed class Lock {
    int depth;

    public bool IsHeldByCurrentThread => depth > 0;
    public void Enter() => depth++;
    public bool TryEnter() => ++depth > 0;
    public void Exit() => depth = depth > 0 ? depth - 1 : throw new SynchronizationLockException();

    public Scope EnterScope() {
      Enter();
      return new Scope { held = this };
    }

    public struct Scope {
      internal Lock held;

      public void Dispose() {
        held?.Exit();
        held = null;
      }
    }
  }

  // Only the one that is running: there is no public constructor, and no Start.
  public sealed class Thread {
    Thread() {}

    public static Thread CurrentThread { get; } = new Thread();
    public int ManagedThreadId => Environment.CurrentManagedThreadId;
    public static void MemoryBarrier() {}
  }
}
