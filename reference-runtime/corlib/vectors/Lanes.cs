using System.Runtime.CompilerServices;

namespace System.Runtime.Intrinsics {
  // VectorOperation, in vm/icalls/vector_operations.hpp.
  enum Op {
    Resize, ResizeUnsafe, Join, GetUpper, WithLower, WithUpper, GetElement, WithElement, Shuffle, ShuffleNative,
    One, AllBitsSet, Indices,
    BitwiseAnd, BitwiseOr, Xor, AndNot, OnesComplement, ConditionalSelect,
    ShiftLeft, ShiftRight, ShiftRightLogical,
    Negate, Abs, CopySign,
    Add, Subtract, Multiply, Divide, AddSaturate, SubtractSaturate, Sqrt, CreateSequence,
    Ceiling, Floor, Truncate, Round, RoundAway, DegreesToRadians, RadiansToDegrees,
    FusedMultiplyAdd, MultiplyAddEstimate, Lerp,
    Min, MinNumber, MinNative, MinMagnitude, MinMagnitudeNumber,
    Max, MaxNumber, MaxNative, MaxMagnitude, MaxMagnitudeNumber,
    Equals, EqualsOrBothNaN, LessThan, LessThanOrEqual, GreaterThan, GreaterThanOrEqual, IsAllBitsSet,
    IsZero, IsNegative, IsPositive, IsNaN, IsFinite, IsInfinity, IsPositiveInfinity, IsNegativeInfinity,
    IsNormal, IsSubnormal, IsInteger, IsEvenInteger, IsOddInteger,
    Convert, ConvertNative, WidenUpper, Narrow, NarrowWithSaturation,
    Sum, Dot, ExtractMostSignificantBits, Count, IndexOf, LastIndexOf, All, Any, LaneCount,
  }

  // On a `ref T` parameter, it stands for `T*`, which mcs refuses. corlib.cpp changes the signature, so nothing
  // in this library may call the method.
  sealed class PointerAttribute : Attribute {}

  // What all vector types share. V is one of them, and T is the type of its lanes.
  static unsafe partial class Lanes {
    const int LeftToPlatform = 1, DividesByZero = 2, NewSingleNaNs = 4, NewDoubleNaNs = 8;

    public static bool IsSupported<T>() => IsSupported(typeof(T).TypeHandle.Value);
    public static int Count<V>() => Apply<int, V>(Op.LaneCount, default(V));

    // Of the lanes that pass a test.
    public static int Summary<V, Y>(Op summary, Op test, V x, Y y) => Apply<int, V>(summary, Map(test, x, y));
    public static bool Any<V, Y>(Op test, V x, Y y) => Apply<int, V>(Op.Any, Map(test, x, y)) != 0;
    public static bool All<V, Y>(Op test, V x, Y y) => Apply<int, V>(Op.All, Map(test, x, y)) != 0;

    public static Op Rounding(MidpointRounding mode) {
      switch (mode) {
        case MidpointRounding.ToEven: return Op.Round;
        case MidpointRounding.AwayFromZero: return Op.RoundAway;
        case MidpointRounding.ToZero: return Op.Truncate;
        case MidpointRounding.ToNegativeInfinity: return Op.Floor;
        case MidpointRounding.ToPositiveInfinity: return Op.Ceiling;
        default: throw new ArgumentException("The value is not valid for this usage of the type MidpointRounding.", "mode");
      }
    }

    public static string Format<V, T>(V vector, string format) {
      string text = "<";
      for (int i = 0; i < Count<V>(); i++) {
        text += (i == 0 ? "" : ", ") + ((IFormattable)Apply<T, V, int>(Op.GetElement, vector, i)).ToString(format, null);
      }
      return text + ">";
    }

    public static int Hash<V, T>(V vector) {
      var hash = new HashCode();
      for (int i = 0; i < Count<V>(); i++) hash.Add(Apply<T, V, int>(Op.GetElement, vector, i));
      return hash.ToHashCode();
    }

    // Memory. Resize throws if the type of the lanes is not supported.

    public static V Load<V, T>(ref T source) => Map(Op.Resize, Unsafe.As<T, V>(ref source));
    public static void Store<V, T>(V vector, ref T destination) => Unsafe.As<T, V>(ref destination) = Map(Op.Resize, vector);

    // An access that is not aligned may fault, or may not.
    public static ref T Aligned<T>(ref T place, int alignment) {
      if ((long)Unsafe.AsPointer(ref place) % alignment != 0) VirtualMachine.LeaveToPlatform();
      return ref place;
    }

    public static V Read<V, T>(T[] values, int index) {
      Check.Range(index >= 0 && values.Length - index >= Count<V>(), "index");
      return Load<V, T>(ref values[index]);
    }

    public static V Read<V, T>(ReadOnlySpan<T> values) {
      Check.Range(values.Length >= LengthAs<V, T>(), "values");
      return Load<V, T>(ref values.First);
    }

    public static void CopyTo<V, T>(V vector, T[] destination) =>
        CopyTo(vector, new Span<T>(destination, 0, destination.Length));

    public static void CopyTo<V, T>(V vector, T[] destination, int start) {
      Check.Range((uint)start < (uint)destination.Length, "startIndex");
      CopyTo(vector, new Span<T>(destination).Slice(start));
    }

    public static void CopyTo<V, T>(V vector, Span<T> destination) =>
        Check.Argument(TryCopyTo(vector, destination), "Destination is too short.");

    public static bool TryCopyTo<V, T>(V vector, Span<T> destination) {
      if (destination.Length < LengthAs<V, T>()) return false;
      Store(vector, ref destination.First);
      return true;
    }

    // Here T may also be byte.
    static int LengthAs<V, T>() => Unsafe.SizeOf<T>() == 1 ? Unsafe.SizeOf<V>() : Count<V>();

    // Arithmetic makes a new NaN, whose bits the checking mode varies.
    static void Finish<R>(int effects, ref R result) {
      if ((effects & LeftToPlatform) != 0) VirtualMachine.LeaveToPlatform();
      if ((effects & DividesByZero) != 0) throw new DivideByZeroException();
      var first = (byte*)Unsafe.AsPointer(ref result);
      byte* end = first + Unsafe.SizeOf<R>();
      for (var lane = (float*)first; (effects & NewSingleNaNs) != 0 && lane < end; lane++) {
        if (float.IsNaN(*lane)) *lane += *lane;
      }
      for (var lane = (double*)first; (effects & NewDoubleNaNs) != 0 && lane < end; lane++) {
        if (double.IsNaN(*lane)) *lane += *lane;
      }
    }

    [MethodImpl(MethodImplOptions.InternalCall)] static extern bool IsSupported(IntPtr type);
  }
}
