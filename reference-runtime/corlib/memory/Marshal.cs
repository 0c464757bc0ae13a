using System.Collections.Generic;

// The parts of interop that need no native code. Objects never move, so pinning only keeps one alive.
namespace System.Runtime.InteropServices {
  public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

  public struct GCHandle {
    sealed class Entry {
      public GCHandleType type;
      public object held;  // The target, or a WeakReference to it.
    }

    static List<Entry> entries;

    IntPtr number;  // Counts entries from 1.

    public bool IsAllocated => (long)number != 0;
    public static GCHandle Alloc(object value) => Alloc(value, GCHandleType.Normal);

    public static GCHandle Alloc(object value, GCHandleType type) {
      Check.Range((uint)type <= (uint)GCHandleType.Pinned, "type");
      if (type == GCHandleType.WeakTrackResurrection) throw VirtualMachine.Refuse("a GCHandle that tracks resurrection");
      (entries ?? (entries = new List<Entry>())).Add(new Entry { type = type });
      return new GCHandle { number = (IntPtr)entries.Count, Target = value };
    }

    public object Target {
      get => Own.type == GCHandleType.Weak ? ((WeakReference)Own.held)?.Target : Own.held;
      set {
        Check.Argument(Own.type != GCHandleType.Pinned || value == null || !Objects.HoldsReferences(value),
                       "Object contains references.");
        Own.held = Own.type == GCHandleType.Weak ? new WeakReference(value) : value;
      }
    }

    public void Free() {
      Own.held = null;
      number = default(IntPtr);
    }

    public IntPtr AddrOfPinnedObject() {
      Check.State(Own.type == GCHandleType.Pinned, "Handle is not pinned.");
      return Target == null ? default(IntPtr) : Objects.AddressOfData(Target);
    }

    public static IntPtr ToIntPtr(GCHandle value) => value.number;
    public static explicit operator IntPtr(GCHandle value) => value.number;
    public static explicit operator GCHandle(IntPtr value) => FromIntPtr(value);

    public static GCHandle FromIntPtr(IntPtr value) {
      Check.State((long)value != 0, "Handle is not initialized.");
      return new GCHandle { number = value };
    }

    Entry Own => entries[(int)FromIntPtr(number).number - 1];
  }

  // Unmanaged memory is an array of bytes, kept alive until it is freed.
  public static unsafe class NativeMemory {
    static Dictionary<IntPtr, byte[]> blocks;

    public static void* Alloc(UIntPtr byteCount) => AllocZeroed(byteCount);
    public static void* Alloc(UIntPtr count, UIntPtr size) => AllocZeroed(count, size);

    public static void* AllocZeroed(UIntPtr count, UIntPtr size) =>
        AllocZeroed((UIntPtr)checked((ulong)count * (ulong)size));

    public static void* AllocZeroed(UIntPtr byteCount) {
      if ((ulong)byteCount > int.MaxValue) throw new OutOfMemoryException();
      var block = new byte[(int)byteCount];
      IntPtr address = Objects.AddressOfData(block);
      (blocks ?? (blocks = new Dictionary<IntPtr, byte[]>()))[address] = block;
      return (void*)address;
    }

    public static void Free(void* ptr) => blocks?.Remove((IntPtr)ptr);
  }

  public static unsafe class Marshal {
    public static IntPtr AllocHGlobal(int cb) => AllocHGlobal((IntPtr)cb);
    public static IntPtr AllocHGlobal(IntPtr cb) => (IntPtr)NativeMemory.Alloc((UIntPtr)(void*)cb);
    public static void FreeHGlobal(IntPtr hglobal) => NativeMemory.Free((void*)hglobal);
  }
}
