using System.Runtime;

namespace System {
  // Functions that .NET works out by algorithms of its own, whose last bits the documentation leaves open.
  static class Approximate {
    public static double SinPi(double x) {
      if (double.IsInteger(x)) return Math.CopySign(0, x);
      VirtualMachine.LeaveToPlatform();
      double turn = Math.IEEERemainder(x, 2);
      return Math.Sin(Math.PI * (Math.Abs(turn) > 0.5 ? Math.CopySign(1, turn) - turn : turn));
    }

    public static double CosPi(double x) {
      if (double.IsInteger(x)) return double.IsEvenInteger(x) ? 1 : -1;
      return SinPi(0.5 - Math.Abs(Math.IEEERemainder(x, 2)));
    }

    // Scaling by a power of two keeps the squares in range.
    public static double Hypot(double x, double y) {
      if (double.IsInfinity(x) || double.IsInfinity(y)) return double.PositiveInfinity;
      if (x == 0 || y == 0 || double.IsNaN(x + y)) return Math.Abs(x + y);
      VirtualMachine.LeaveToPlatform();
      int exponent = Math.Max(Math.ILogB(x), Math.ILogB(y));
      x = Math.ScaleB(x, -exponent);
      y = Math.ScaleB(y, -exponent);
      return Math.ScaleB(Math.Sqrt(x * x + y * y), exponent);
    }

    public static double RootN(double x, int n) {
      bool isEven = int.IsEvenInteger(n);
      if (n == 0 || (isEven && x < 0)) return double.NaN;
      VirtualMachine.LeaveToPlatform();
      double root = n == 3 ? Math.Cbrt(Math.Abs(x)) : Math.Pow(Math.Abs(x), 1.0 / n);
      return isEven ? root : Math.CopySign(root, x);
    }
  }
}
