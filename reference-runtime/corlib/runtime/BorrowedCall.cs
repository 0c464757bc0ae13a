using System.Runtime.CompilerServices;

namespace System.Runtime {
  // A call to a pure method that this library lacks, which another runtime then runs. The oracle writes the code that
  // uses it: see oracles/library/stubs.hpp.
  public static class BorrowedCall {
    const int Capacity = 1024;
    const int Window = 64;  // What a pointer points to comes before the arguments, and before the result.

    static byte[] bytes;  // The arguments, one after another; and then the result.
    static int used;
    static long bits;

    public static void Pass<T>(T argument) {
      if (bytes == null) bytes = new byte[Capacity];
      Unsafe.As<byte, T>(ref bytes[used]) = argument;
      // The other runtime may look at any bit. This shows that to the checking mode, in case a word is an address.
      for (int at = 0; at + IntPtr.Size <= Unsafe.SizeOf<T>(); at += IntPtr.Size) bits |= (long)Unsafe.As<byte, IntPtr>(ref bytes[used + at]);
      used += Unsafe.SizeOf<T>();
    }

    public static unsafe void PassMemory(void* address, int size) {
      if (bytes == null) bytes = new byte[Capacity];
      for (int at = 0; at < size; at += sizeof(long)) Unsafe.As<byte, long>(ref bytes[at]) = *(long*)((byte*)address + at);
      used = Window;
    }

    public static unsafe void ReturnMemory(void* address, int size) {
      for (int at = 0; at < size; at += sizeof(long)) *(long*)((byte*)address + at) = Unsafe.As<byte, long>(ref bytes[at]);
      Array.Copy(bytes, Window, bytes, 0, Window);
    }

    public static void ExpectOffsets<T>(T offsets, int scale, int laneSize, int greatest) {
      for (int at = 0; at < Unsafe.SizeOf<T>(); at += laneSize) {
        ref byte lane = ref Unsafe.Add(ref Unsafe.As<T, byte>(ref offsets), at);
        long offset = laneSize == sizeof(int) ? Unsafe.As<byte, int>(ref lane) : Unsafe.As<byte, long>(ref lane);
        if (offset < 0 || offset > greatest || offset * scale > greatest)
          throw VirtualMachine.Refuse("a gather from beyond the first vector at its pointer");
      }
    }

    public static void Run(string method) {
      if (bytes == null) bytes = new byte[Capacity];
      int size = used;
      used = 0;
      string exception = Run(method, bytes, size);
      if (exception != null) throw Named(exception);
    }

    public static T Result<T>() => Unsafe.As<byte, T>(ref bytes[0]);

    // Arithmetic makes a new NaN, whose bits the checking mode varies.
    public static void RenewSingleNaNs<T>() {
      for (int at = 0; at < Unsafe.SizeOf<T>(); at += sizeof(float)) {
        ref float lane = ref Unsafe.As<byte, float>(ref bytes[at]);
        if (float.IsNaN(lane)) lane += lane;
      }
    }

    public static void RenewDoubleNaNs<T>() {
      for (int at = 0; at < Unsafe.SizeOf<T>(); at += sizeof(double)) {
        ref double lane = ref Unsafe.As<byte, double>(ref bytes[at]);
        if (double.IsNaN(lane)) lane += lane;
      }
    }

    public static void LeaveOpen() => VirtualMachine.LeaveToPlatform();

    // For a member of an enum. What any other value means is not documented.
    public static void Expect(int value, int least, int greatest) {
      if (value < least || value > greatest) LeaveOpen();
    }

    static Exception Named(string name) {
      switch (name) {
        case "System.ArgumentException": return new ArgumentException();
        case "System.ArgumentOutOfRangeException": return new ArgumentOutOfRangeException();
        case "System.ArithmeticException": return new ArithmeticException();
        case "System.DivideByZeroException": return new DivideByZeroException();
        case "System.IndexOutOfRangeException": return new IndexOutOfRangeException();
        case "System.NotSupportedException": return new NotSupportedException();
        case "System.OverflowException": return new OverflowException();
        case "System.PlatformNotSupportedException": return new PlatformNotSupportedException();
        default: return VirtualMachine.Refuse("a library method that throws " + name);
      }
    }

    // Returns the class of the exception, or null.
    [MethodImpl(MethodImplOptions.InternalCall)] static extern string Run(string method, Array bytes, int size);
  }
}

// Only so that the signatures of borrowed methods can be loaded.
namespace System.Runtime.Intrinsics.X86 {
  public enum FloatComparisonMode : byte {}
  public enum FloatRoundingMode : byte {}
}
