using System.Numerics;
using System.Runtime;

namespace System {
  // Knuth's subtractive generator (The Art of Computer Programming, 3.6), with the constants, and the lag of 21
  // where Knuth has 31, that give .NET's sequence for a seed.
  public class Random {
    const int Size = 55, Lag = 21, Modulus = int.MaxValue, Golden = 161803398;

    static Random shared;

    readonly int[] state = new int[Size];
    int next;

    public Random() : this((int)Variation.Next()) {}

    public Random(int Seed) {
      int previous = Golden - (Seed == int.MinValue ? int.MaxValue : Math.Abs(Seed)), current = 1;
      state[Size - 1] = previous;
      for (int i = 1; i < Size; i++) {
        state[Lag * i % Size - 1] = current;
        int following = Difference(previous, current);
        previous = current;
        current = following;
      }
      for (int i = 0; i < 4 * Size; i++) state[i % Size] = Difference(state[i % Size], state[(i + 31) % Size]);
    }

    public static Random Shared => shared ?? (shared = new Random());

    protected virtual double Sample() => Draw() * (1.0 / Modulus);
    public virtual double NextDouble() => Sample();
    public virtual int Next() => Draw();

    public virtual int Next(int maxValue) {
      Check.Range(maxValue >= 0, "maxValue");
      return (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue) {
      Check.Range(minValue <= maxValue, "minValue");
      long range = (long)maxValue - minValue;
      return (int)((long)((range <= int.MaxValue ? Sample() : WideSample()) * range) + minValue);
    }

    public virtual long NextInt64() => NextInt64(long.MaxValue);
    public virtual long NextInt64(long maxValue) => NextInt64(0, maxValue);

    public virtual long NextInt64(long minValue, long maxValue) {
      Check.Range(minValue <= maxValue, "minValue");
      ulong range = (ulong)(maxValue - minValue), offset = range;
      if (range <= 1) return minValue;
      while (offset >= range) offset = DrawBits() >> BitOperations.LeadingZeroCount(range - 1);
      return minValue + (long)offset;
    }

    public virtual float NextSingle() {
      float value = 1;
      while (value >= 1) value = (float)Sample();
      return value;
    }

    public virtual void NextBytes(byte[] buffer) {
      Check.NotNull(buffer, "buffer");
      for (int i = 0; i < buffer.Length; i++) buffer[i] = (byte)Draw();
    }

    public void Shuffle<T>(T[] values) {
      Check.NotNull(values, "values");
      for (int i = 0; i < values.Length - 1; i++) Array.Swap(values, i, Next(i, values.Length));
    }

    static int Difference(int a, int b) => a - b < 0 ? a - b + Modulus : a - b;

    int Draw() {
      int a = state[next], b = state[(next + Lag) % Size];
      int value = state[next] = a - b == Modulus ? Modulus - 1 : Difference(a, b);
      next = (next + 1) % Size;
      return value;
    }

    // One draw has too few values for a range of more than 2^31, so a second gives it a sign.
    double WideSample() {
      double value = Draw();
      return ((Draw() % 2 == 0 ? -value : value) + (Modulus - 1)) / (2.0 * Modulus - 1);
    }

    ulong DrawBits() => (uint)Next(1 << 22) | (ulong)(uint)Next(1 << 22) << 22 | (ulong)(uint)Next(1 << 20) << 44;
  }
}
