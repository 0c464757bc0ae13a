using System.Runtime.CompilerServices;

namespace System.Collections {
  public sealed class Comparer : IComparer {
    public static readonly Comparer Default = new Comparer();
    public static readonly Comparer DefaultInvariant = Default;

    Comparer() {}

    public int Compare(object a, object b) {
      if (a == b) return 0;
      if (a == null || b == null) return a == null ? -1 : 1;
      if (a is IComparable) return ((IComparable)a).CompareTo(b);
      if (b is IComparable) return -((IComparable)b).CompareTo(a);
      throw new ArgumentException("At least one object must implement IComparable.");
    }
  }
}

namespace System.Collections.Generic {
  public abstract class Comparer<T> : IComparer, IComparer<T> {
    static Comparer<T> instance;

    public static Comparer<T> Default =>
        instance ?? (instance = (Comparer<T>)Comparers.Choose(typeof(T), true) ?? new ObjectComparer<T>());

    public static Comparer<T> Create(Comparison<T> comparison) {
      Check.NotNull(comparison, "comparison");
      return new ComparisonComparer<T>(comparison);
    }

    public abstract int Compare(T x, T y);

    int IComparer.Compare(object x, object y) =>
        x == null || y == null ? Comparer.Default.Compare(x, y) : Compare(Comparers.Cast<T>(x), Comparers.Cast<T>(y));
  }

  public abstract class EqualityComparer<T> : IEqualityComparer, IEqualityComparer<T> {
    static EqualityComparer<T> instance;

    public static EqualityComparer<T> Default =>
        instance ?? (instance = (EqualityComparer<T>)Comparers.Choose(typeof(T), false) ?? new ObjectEqualityComparer<T>());

    public abstract bool Equals(T x, T y);
    public abstract int GetHashCode(T obj);

    bool IEqualityComparer.Equals(object x, object y) =>
        x == y || (x != null && y != null && Equals(Comparers.Cast<T>(x), Comparers.Cast<T>(y)));

    int IEqualityComparer.GetHashCode(object obj) => obj == null ? 0 : GetHashCode(Comparers.Cast<T>(obj));
  }

  static class Comparers {
    // For the members of untyped interfaces.
    public static bool Fits<T>(object value) => value is T || (value == null && default(T) == null);

    public static T Cast<T>(object value) {
      if (Fits<T>(value)) return (T)value;
      Check.NotNull(value, "value");
      throw new ArgumentException("The value is not of the collection's type.");
    }

    // A Generic or Nullable comparer of the kind asked for, or null if the type meets the constraint of neither.
    // C# cannot name a class whose constraint it cannot prove.
    public static object Choose(Type type, bool ordering) => Create(type.Handle, ordering);

    [MethodImpl(MethodImplOptions.InternalCall)] static extern object Create(IntPtr type, bool ordering);
  }

  sealed class ComparisonComparer<T> : Comparer<T> {
    readonly Comparison<T> comparison;

    public ComparisonComparer(Comparison<T> comparison) { this.comparison = comparison; }
    public override int Compare(T x, T y) => comparison(x, y);
  }

  sealed class ObjectComparer<T> : Comparer<T> {
    public override int Compare(T x, T y) => Comparer.Default.Compare(x, y);
  }

  sealed class GenericComparer<T> : Comparer<T> where T : IComparable<T> {
    public override int Compare(T x, T y) => x == null ? (y == null ? 0 : -1) : y == null ? 1 : x.CompareTo(y);
  }

  sealed class NullableComparer<T> : Comparer<T?> where T : struct {
    public override int Compare(T? x, T? y) =>
        x.HasValue && y.HasValue ? Comparer<T>.Default.Compare(x.Value, y.Value) : x.HasValue.CompareTo(y.HasValue);
  }

  sealed class ObjectEqualityComparer<T> : EqualityComparer<T> {
    public override bool Equals(T x, T y) => x == null ? y == null : y != null && x.Equals(y);
    public override int GetHashCode(T obj) => obj == null ? 0 : obj.GetHashCode();
  }

  sealed class GenericEqualityComparer<T> : EqualityComparer<T> where T : IEquatable<T> {
    public override bool Equals(T x, T y) => x == null ? y == null : y != null && x.Equals(y);
    public override int GetHashCode(T obj) => obj == null ? 0 : obj.GetHashCode();
  }

  sealed class NullableEqualityComparer<T> : EqualityComparer<T?> where T : struct {
    public override bool Equals(T? x, T? y) =>
        x.HasValue && y.HasValue ? EqualityComparer<T>.Default.Equals(x.Value, y.Value) : x.HasValue == y.HasValue;

    public override int GetHashCode(T? obj) => obj.GetHashCode();
  }
}
