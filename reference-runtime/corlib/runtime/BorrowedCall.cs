using System.Runtime.CompilerServices;

namespace System.Runtime {
  // A call to a pure method that this library lacks, which another runtime then runs. The oracle writes the code that
  // uses it: see oracles/library/stubs.hpp.
  public static class BorrowedCall {
    const int Capacity = 1024;

    static byte[] bytes;  // The arguments, one after another; and then the result.
    static int used;

    public static void Pass<T>(T argument) {
      if (bytes == null) bytes = new byte[Capacity];
      Unsafe.As<byte, T>(ref bytes[used]) = argument;
      used += Unsafe.SizeOf<T>();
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
