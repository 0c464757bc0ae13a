using System.Collections.Generic;
using System.Runtime;

namespace System {
  public partial struct HashCode {
    int hash;

    public void Add<T>(T value) => hash = Mix(hash, value == null ? 0 : value.GetHashCode());

    public void Add<T>(T value, IEqualityComparer<T> comparer) =>
        Add(value == null ? 0 : comparer?.GetHashCode(value) ?? value.GetHashCode());

    public int ToHashCode() => Mix(hash, 0);

    // Differs from run to run, as such hashes do on .NET.
    internal static int Mix(int hash, int next) => (int)Variation.Scramble((long)hash << 32 | (uint)next);
  }
}
