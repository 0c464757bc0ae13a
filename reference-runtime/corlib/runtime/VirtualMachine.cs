using System.Runtime.CompilerServices;

namespace System.Runtime {
  // What the VM, and the IL that it writes, call by name. None of them may be overloaded.
  static unsafe class VirtualMachine {
    // Two values of InitState, in vm/heap/records.hpp.
    const int NotStarted = 0, Failed = 3;

    static void InitializeClass(IntPtr classRecord) {
      int state = BeginInitialization(classRecord, out IntPtr constructor);
      if (state == Failed) throw Failure(classRecord, null);
      if (state != NotStarted) return;
      try {
        CallIndirect(constructor);
      } catch (Exception cause) {
        throw Failure(classRecord, cause);
      } catch {
        throw Failure(classRecord, new RuntimeWrappedException(null));
      }
      EndInitialization(classRecord, true);
    }

    public static void RunClassConstructor(IntPtr classRecord) => InitializeClass(classRecord);

    // Ends the run as unsupported. For the member that must exist, but covers only part of what .NET's does.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern Exception Refuse(string what);

    // Says that the result which is about to be given is one of several that the documentation allows.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void LeaveToPlatform();

    static Exception Failure(IntPtr classRecord, Exception cause) {
      var type = (RuntimeType)Type.FromRecord(classRecord);
      if (cause != null) {
        EndInitialization(classRecord, false);
        type.initializationFailure = new TypeInitializationException(InitializerName(type), cause);
      }
      return type.initializationFailure;
    }

    // As .NET has it: no enclosing type, and no type arguments.
    static string InitializerName(Type type) =>
        type.IsNested || type.Namespace == null ? type.Name : type.Namespace + "." + type.Name;

    static Array NewArray(RuntimeTypeHandle arrayClass, int* arguments, int count) =>
        ConstructArray(arrayClass.Value, arguments, count);

    static void CheckElementType(Array array, RuntimeTypeHandle element) => CheckElementClass(array, element.Value);
    static void PrintResult(object value) => Console.WriteLine(value);
    static void DescribeException(object exception, out string message) => message = (exception as Exception)?.Message;

    [MethodImpl(MethodImplOptions.InternalCall)] static extern IntPtr ElementOffset(Array array, int index);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CheckElementStore(Array array, object value);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CheckElementClass(Array array, IntPtr element);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern Array ConstructArray(IntPtr type, int* arguments, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    static extern int BeginInitialization(IntPtr type, out IntPtr constructor);

    [MethodImpl(MethodImplOptions.InternalCall)] static extern void EndInitialization(IntPtr type, bool succeeded);
    [MethodImpl(MethodImplOptions.InternalCall)] static extern void CallIndirect(IntPtr method);
  }

  // What C# cannot say about an object of any class.
  static class Objects {
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern object Clone(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool HaveSameClass(object a, object b);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern object Allocate(IntPtr type);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool HoldsReferences(object value);

    // Of the first field, character or element.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern IntPtr AddressOfData(object value);

    // The instance fields of a boxed value, each boxed in turn.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int CountFields(object value);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern object GetField(object value, int index);

    // The variable at an address, boxed if it holds a value.
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern object Load(IntPtr type, IntPtr address);
  }

  // Stands in for all that differs between real runs. It follows from the run's `variation` option alone.
  static class Variation {
    static long draws;

    public static long Next() => Scramble(++draws);

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern long Scramble(long value);
  }
}
