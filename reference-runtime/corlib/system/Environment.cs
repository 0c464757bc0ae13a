using System.Runtime.CompilerServices;

namespace System {
  // Describes one fixed machine: a single thread on a single processor, with no environment variables.
  public static partial class Environment {
    public static string NewLine => "\n";
    public static int ProcessorCount => 1;
    public static int CurrentManagedThreadId => 1;
    public static bool Is64BitProcess => IntPtr.Size == 8;
    public static bool Is64BitOperatingSystem => Is64BitProcess;
    public static bool HasShutdownStarted => false;

    public static extern int ExitCode {
      [MethodImpl(MethodImplOptions.InternalCall)] get;
      [MethodImpl(MethodImplOptions.InternalCall)] set;
    }

    [MethodImpl(MethodImplOptions.InternalCall)] public static extern void Exit(int exitCode);

    public static string GetEnvironmentVariable(string variable) {
      Check.NotNull(variable, "variable");
      return null;
    }
  }
}
