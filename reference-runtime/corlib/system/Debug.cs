namespace System.Diagnostics {
  public static class Debugger {
    public static bool IsAttached => false;
  }

  // Its output goes to a debugger, and there is none.
  public static class Debug {
    public static void WriteLine(string message) {}
    public static void Fail(string message) => Environment.FailFast("Assertion failed.\n" + message);
    public static void Assert(bool condition) => Assert(condition, null);

    public static void Assert(bool condition, string message) {
      if (!condition) Fail(message);
    }
  }
}
