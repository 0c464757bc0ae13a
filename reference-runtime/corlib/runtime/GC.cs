using System.Runtime.CompilerServices;

namespace System {
  public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

  // Every collection is a full one. Finalizers run only inside WaitForPendingFinalizers.
  public static class GC {
    public static int MaxGeneration => 2;

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void Collect();
    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect(generation);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) =>
        Collect(generation);

    public static void Collect(int generation) {
      Check.Range(generation >= 0, "generation");
      Collect();
    }

    public static void WaitForPendingFinalizers() {
      IntPtr finalizer;
      for (object due; (due = NextToFinalize(out finalizer)) != null;) CallIndirect(due, finalizer);
    }

    public static int GetGeneration(object obj) {
      Check.NotNull(obj, "obj");
      return Math.Min(CollectionCount(0), MaxGeneration);
    }

    public static T[] AllocateArray<T>(int length, bool pinned) => new T[length];
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned) => new T[length];
    public static void AddMemoryPressure(long bytes) => Check.Range(bytes > 0, "bytesAllocated");
    public static void RemoveMemoryPressure(long bytes) => Check.Range(bytes > 0, "bytesAllocated");

    public static long GetTotalMemory(bool forceFullCollection) {
      if (forceFullCollection) Collect();
      return BytesInUse();
    }

    // An internal call, so that no compiler can see that it does nothing.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void KeepAlive(object obj);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void SuppressFinalize(object obj);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void ReRegisterForFinalize(object obj);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int CollectionCount(int generation);

    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern int NewWeakHandle(object target);
    [MethodImpl(MethodImplOptions.InternalCall)] internal static extern object WeakTarget(int handle);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern long BytesInUse();
    [MethodImpl(MethodImplOptions.InternalCall)] static extern object NextToFinalize(out IntPtr finalizer);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CallIndirect(object self, IntPtr method);
  }

  public class WeakReference {
    int handle;

    public WeakReference(object target) { handle = GC.NewWeakHandle(target); }

    public WeakReference(object target, bool trackResurrection) : this(target) {
      if (trackResurrection) throw Runtime.VirtualMachine.Refuse("a WeakReference that tracks resurrection");
    }

    public virtual bool IsAlive => GC.WeakTarget(handle) != null;
    public virtual object Target { get => GC.WeakTarget(handle); set => handle = GC.NewWeakHandle(value); }
  }

  public sealed class WeakReference<T> where T : class {
    int handle;

    public WeakReference(T target) { SetTarget(target); }

    public void SetTarget(T target) => handle = GC.NewWeakHandle(target);
    public bool TryGetTarget(out T target) => (target = (T)GC.WeakTarget(handle)) != null;
  }
}
