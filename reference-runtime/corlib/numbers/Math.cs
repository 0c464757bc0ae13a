namespace System {
  public enum MidpointRounding { ToEven, AwayFromZero, ToZero, ToNegativeInfinity, ToPositiveInfinity }

  public static partial class Math {
    public const double E = 2.7182818284590452354, PI = 3.14159265358979323846, Tau = 2 * PI;

    public static float Abs(float value) => MathF.Abs(value);
    public static IntPtr Abs(IntPtr value) => IntPtr.Abs(value);
    public static float Min(float x, float y) => MathF.Min(x, y);
    public static float Max(float x, float y) => MathF.Max(x, y);
    public static int Sign(IntPtr value) => Sign((long)value);
    public static int Sign(float value) => MathF.Sign(value);
    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;
    public static Int128 BigMul(long a, long b) => new Int128((ulong)BigMul(a, b, out long low), (ulong)low);
    public static UInt128 BigMul(ulong a, ulong b) => new UInt128(BigMul(a, b, out ulong low), low);

    public static ulong BigMul(ulong a, ulong b, out ulong low) {
      ulong middle = (a >> 32) * (uint)b + (BigMul((uint)a, (uint)b) >> 32), other = (uint)a * (b >> 32) + (uint)middle;
      low = a * b;
      return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
    }

    public static long BigMul(long a, long b, out long low) {
      low = a * b;
      return (long)BigMul((ulong)a, (ulong)b, out ulong unsignedLow) - (a >> 63 & b) - (b >> 63 & a);
    }

    public static int DivRem(int a, int b, out int result) {
      int quotient = a / b;
      result = a - quotient * b;
      return quotient;
    }

    public static long DivRem(long a, long b, out long result) {
      long quotient = a / b;
      result = a - quotient * b;
      return quotient;
    }

    static Exception NegatedMinimum() =>
        new OverflowException("Negating the minimum value of a twos complement number is invalid.");
  }

  public static partial class MathF {
    public const float E = (float)Math.E, PI = (float)Math.PI, Tau = (float)Math.Tau;
  }
}
