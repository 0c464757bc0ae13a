// The interfaces of System.Numerics, on the built-in numbers and on a type of the program.
using System;
using System.Numerics;

record Metres(int Value) : IAdditionOperators<Metres, Metres, Metres>, IAdditiveIdentity<Metres, Metres> {
  public static Metres AdditiveIdentity => new(0);
  public static Metres operator +(Metres x, Metres y) => new(x.Value + y.Value);
}

static class Program {
  static string Try<T>(Func<T> compute) {
    try {
      T result = compute();
      return result is char c ? "#" + (int)c : result.ToString();
    } catch (Exception e) {
      return e.GetType().Name;
    }
  }

  static void Line(params string[] items) => Console.WriteLine(string.Join(" ", items));

  static T Sum<T>(params T[] items) where T : IAdditionOperators<T, T, T>, IAdditiveIdentity<T, T> {
    T sum = T.AdditiveIdentity;
    foreach (T item in items) sum = checked(sum + item);
    return sum;
  }

  static void Number<T>() where T : INumber<T>, IMinMaxValue<T> {
    T seven = T.CreateChecked(7), two = T.One + T.One;
    Line(typeof(T).Name, Try(() => seven / two), Try(() => seven % two - seven * two), Try(() => Sum(T.MaxValue, T.One)),
         Try(() => T.Abs(T.MinValue)), Try(() => T.MaxMagnitudeNumber(-seven, two)), Try(() => T.MinNumber(seven, two)),
         Try(() => T.Clamp(two, seven, two)), Try(() => T.CreateSaturating(-300.5)), Try(() => T.CreateTruncating(70000L)),
         Try(() => T.CreateChecked(double.NaN)), Try(() => int.CreateSaturating(T.MaxValue)), Try(() => T.Parse("9", null)),
         Try(() => seven > two && T.IsOddInteger(seven) && !T.IsZero(two) && T.IsFinite(two)), Try(() => T.Radix));
  }

  static void Integer<T>() where T : IBinaryInteger<T>, IMinMaxValue<T> {
    Number<T>();
    T ones = T.AllBitsSet;
    Line(Try(() => ones >>> 3), Try(() => ones >> 3), Try(() => T.One << 9), Try(() => T.PopCount(ones ^ T.One)),
         Try(() => T.RotateRight(T.One, 2)), Try(() => T.Log2(T.MaxValue)), Try(() => T.MinValue.GetShortestBitLength()),
         Try(() => ones.GetByteCount()), Try(() => T.One / T.Zero), Try(() => checked(T.MaxValue * T.MaxValue)));
  }

  static void Float<T>() where T : IBinaryFloatingPointIeee754<T>, IMinMaxValue<T> {
    Number<T>();
    Line(Try(() => T.Sqrt(T.Tau / T.Pi)), Try(() => T.Round(T.E, 1)), Try(() => T.Max(T.NegativeZero, T.Zero)),
         Try(() => T.MaxNumber(T.NaN, T.NegativeOne)), Try(() => T.BitIncrement(T.Zero) == T.Epsilon),
         Try(() => T.ConvertToInteger<long>(T.NegativeInfinity)), Try(() => T.Pi & T.E), Try(() => T.Sign(T.NaN)));
  }

  static void Main() {
    Integer<sbyte>();
    Integer<char>();
    Integer<int>();
    Integer<ulong>();
    Integer<nint>();
    Integer<Int128>();
    Float<Half>();
    Float<double>();
    Number<decimal>();
    Line(Sum(new Metres(3), new Metres(4)).ToString(), Try(() => (object)1 is INumber<int> and not INumber<long>));
  }
}
