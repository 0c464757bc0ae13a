using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.CompilerServices {
  public interface ITuple {
    int Length { get; }
    object this[int index] { get; }
  }
}

namespace System {
  static class Tuples {
    public static bool AreEqual(ITuple a, ITuple b) => AreEqual(a, b, EqualityComparer<object>.Default);

    public static int Compare(ITuple tuple, object other, bool isSameType) =>
        Compare(tuple, other, isSameType, Comparer.Default);

    public static bool AreEqual(ITuple a, ITuple b, IEqualityComparer comparer) {
      for (int i = 0; i < a.Length; i++) {
        if (!comparer.Equals(a[i], b[i])) return false;
      }
      return true;
    }

    public static int Hash(ITuple tuple, IEqualityComparer comparer) {
      int hash = 0;
      for (int i = 0; i < tuple.Length; i++) hash = HashCode.Mix(hash, comparer.GetHashCode(tuple[i]));
      return hash;
    }

    public static int Compare(ITuple tuple, object other, bool isSameType, IComparer comparer) {
      if (other == null) return 1;
      Check.Argument(isSameType, "The argument must be a tuple of the same type.");
      int order = 0;
      for (int i = 0; order == 0 && i < tuple.Length; i++) order = comparer.Compare(tuple[i], ((ITuple)other)[i]);
      return order;
    }

    public static string Text(ITuple tuple) {
      var items = new object[tuple.Length];
      for (int i = 0; i < items.Length; i++) items[i] = tuple[i];
      return "(" + string.Join(", ", items) + ")";
    }
  }

  public partial struct ValueTuple : IEquatable<ValueTuple>, ITuple {
    public static ValueTuple Create() => default(ValueTuple);

    int ITuple.Length => 0;
    object ITuple.this[int index] => throw Check.OutsideArray();
    public bool Equals(ValueTuple other) => true;
    public override string ToString() => "()";
  }

  // C# nests a tuple of more than seven items.
  public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>
      : IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable,
        IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, ITuple where TRest : struct {
    const int HeadLength = 7;

    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;
    public TRest Rest;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest) {
      Check.Argument(rest is ITuple, "The last element of an eight element ValueTuple must be a ValueTuple.");
      Item1 = item1;
      Item2 = item2;
      Item3 = item3;
      Item4 = item4;
      Item5 = item5;
      Item6 = item6;
      Item7 = item7;
      Rest = rest;
    }

    ValueTuple<T1, T2, T3, T4, T5, T6, T7> Head => ValueTuple.Create(Item1, Item2, Item3, Item4, Item5, Item6, Item7);

    int ITuple.Length => HeadLength + ((ITuple)Rest).Length;
    object ITuple.this[int index] => index < HeadLength ? ((ITuple)Head)[index] : ((ITuple)Rest)[index - HeadLength];
    int IComparable.CompareTo(object obj) => Tuples.Compare(this, obj, obj?.GetType() == GetType());
    public override bool Equals(object obj) => obj?.GetType() == GetType() && Tuples.AreEqual(this, (ITuple)obj);
    public override int GetHashCode() => HashCode.Combine(Head, Rest);
    public override string ToString() => Tuples.Text(this);

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Head.Equals(other.Head) && EqualityComparer<TRest>.Default.Equals(Rest, other.Rest);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) {
      int order = Head.CompareTo(other.Head);
      return order != 0 ? order : Comparer<TRest>.Default.Compare(Rest, other.Rest);
    }
  }
}
