using System.Runtime.CompilerServices;

namespace System {
  // Describes one fixed machine: a single thread on a single processor, with no environment variables.
  public static partial class Environment {
    public static string NewLine => "\n";
    public static int CurrentManagedThreadId => 1;
    public static bool Is64BitProcess => IntPtr.Size == 8;
    public static bool Is64BitOperatingSystem => Is64BitProcess;
    public static bool HasShutdownStarted => false;

    public static extern int ExitCode {
      [MethodImpl(MethodImplOptions.InternalCall)] get;
      [MethodImpl(MethodImplOptions.InternalCall)] set;
    }

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void Exit(int exitCode);

    // With the exit code of an abort.
    public static void FailFast(string message) {
      Console.Error.WriteLine("Process terminated. " + message);
      Exit(134);
    }

    public static int ProcessorCount {
      get {
        Runtime.VirtualMachine.LeaveToPlatform();
        return 1;
      }
    }

    public static string GetEnvironmentVariable(string variable) {
      Check.NotNull(variable, "variable");
      Runtime.VirtualMachine.LeaveToPlatform();
      return null;
    }
  }
}

namespace System.Runtime.InteropServices {
  public enum Architecture { X86, X64, Arm, Arm64 }

  public static class RuntimeInformation {
    public static Architecture ProcessArchitecture => Environment.Is64BitProcess ? Architecture.X64 : Architecture.X86;
    public static Architecture OSArchitecture => ProcessArchitecture;
  }
}
