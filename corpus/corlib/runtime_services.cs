// Interlocked, Monitor, GC and the helpers that unsafe code uses.
using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

static unsafe class RuntimeServices {
  sealed class Mortal {
    public static int Finalized;
    ~Mortal() { Finalized++; }
  }

  static string Try(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }

  static void Atomics() {
    int i = int.MaxValue;
    long l = 5;
    double d = -0.0;
    string s = "a";
    Console.WriteLine($"{Interlocked.Increment(ref i)} {Interlocked.Decrement(ref i)} {Interlocked.Exchange(ref i, 3)} {Interlocked.Add(ref l, -9)} " +
                      $"{Interlocked.CompareExchange(ref i, 7, 4)} {Interlocked.CompareExchange(ref i, 7, 3)} {i} {Interlocked.Read(ref l)}");
    Console.WriteLine($"{Interlocked.CompareExchange(ref d, 1, 0.0)} {d} {Interlocked.CompareExchange(ref s, "b", string.Copy("a"))} " +
                      $"{Interlocked.CompareExchange(ref s, "c", "a")} {Volatile.Read(ref s)}");
    Thread.MemoryBarrier();
    Console.WriteLine(Thread.CurrentThread.ManagedThreadId == Environment.CurrentManagedThreadId);
  }

  static void Locks() {
    object a = new object(), b = new object();
    lock (a) {
      lock (a) Monitor.Enter(b);
      Console.WriteLine($"{Monitor.IsEntered(a)} {Monitor.TryEnter(b)} {Try(() => Monitor.Pulse(a))}");
    }
    Console.WriteLine($"{Monitor.IsEntered(a)} {Try(() => Monitor.Exit(b))} {Try(() => Monitor.Exit(b))} {Try(() => Monitor.Exit(b))} " +
                      $"{Try(() => Monitor.Enter(null))} {Try(() => { lock (a) throw new FormatException(); })} {Monitor.IsEntered(a)}");
  }

  [MethodImpl(MethodImplOptions.NoInlining)]
  static WeakReference[] Litter() {
    var litter = new WeakReference[20];
    for (int i = 0; i < litter.Length; i++) {
      litter[i] = new WeakReference(new Mortal());
      if (i % 2 == 0) GC.SuppressFinalize(litter[i].Target ?? litter);
    }
    return litter;
  }

  [MethodImpl(MethodImplOptions.NoInlining)]
  static GCHandle Pinned() => GCHandle.Alloc(new[] { 11, 22 }, GCHandleType.Pinned);

  // A conservative collector may keep a few objects, so the counts are not exact.
  static void Collector() {
    object kept = new object();
    var weak = new WeakReference(kept);
    GCHandle handle = Pinned();
    WeakReference[] litter = Litter();
    int before = GC.CollectionCount(0);
    GC.Collect();
    GC.WaitForPendingFinalizers();
    Console.WriteLine($"{weak.IsAlive} {Array.FindAll(litter, w => w.IsAlive).Length < 5} {Mortal.Finalized > 5} {GC.CollectionCount(0) > before} " +
                      $"{GC.GetTotalMemory(true) > 0} {GC.GetGeneration(kept) <= GC.MaxGeneration}");
    GC.KeepAlive(kept);
    Console.WriteLine($"{((int*)handle.AddrOfPinnedObject())[1]} {GCHandle.FromIntPtr(GCHandle.ToIntPtr(handle)).Target} {handle.IsAllocated}");
    handle.Free();
    Console.WriteLine($"{handle.IsAllocated} {Try(() => handle.Free())} {Try(() => GCHandle.Alloc(new string[1], GCHandleType.Pinned))}");
  }

  static void Main() {
    Atomics();
    Locks();
    Collector();

    IntPtr block = Marshal.AllocHGlobal(16);
    ((long*)block)[1] = -2;
    GC.Collect();
    Console.WriteLine(((int*)block)[2] + " " + (long)block % 8);
    Marshal.FreeHGlobal(block);
    Console.WriteLine(RuntimeInformation.ProcessArchitecture == RuntimeInformation.OSArchitecture);
    Stopwatch watch = Stopwatch.StartNew();
    Console.WriteLine($"{watch.ElapsedMilliseconds >= 0} {Debugger.IsAttached} {TimeSpan.FromSeconds(-90061.5)} {RuntimeHelpers.Equals(1, 1)}");
  }
}
