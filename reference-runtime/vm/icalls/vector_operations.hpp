// What the portable vector methods compute, lane by lane, for every vector type and every lane type.
#pragma once

#include "reference-runtime/vm/icalls/vector_lanes.hpp"

namespace cilfuzz::vm::icalls {

/// Most are named after a method. The order counts, and corlib/vectors/Lanes.cs has the same.
enum class VectorOperation : int32_t {
  // clang-format off
  // Moving lanes.
  Resize, ResizeUnsafe, Join, GetUpper, WithLower, WithUpper, GetElement, WithElement, Shuffle, ShuffleNative,
  One, AllBitsSet, Indices,
  // Bits.
  BitwiseAnd, BitwiseOr, Xor, AndNot, OnesComplement, ConditionalSelect,
  ShiftLeft, ShiftRight, ShiftRightLogical,
  // Signs.
  Negate, Abs, CopySign,
  // Arithmetic.
  Add, Subtract, Multiply, Divide, AddSaturate, SubtractSaturate, Sqrt, CreateSequence,
  Ceiling, Floor, Truncate, Round, RoundAway, DegreesToRadians, RadiansToDegrees,
  FusedMultiplyAdd, MultiplyAddEstimate, Lerp,
  // Choices.
  Min, MinNumber, MinNative, MinMagnitude, MinMagnitudeNumber,
  Max, MaxNumber, MaxNative, MaxMagnitude, MaxMagnitudeNumber,
  // Tests, which give a mask.
  Equals, EqualsOrBothNaN, LessThan, LessThanOrEqual, GreaterThan, GreaterThanOrEqual, IsAllBitsSet,
  IsZero, IsNegative, IsPositive, IsNaN, IsFinite, IsInfinity, IsPositiveInfinity, IsNegativeInfinity,
  IsNormal, IsSubnormal, IsInteger, IsEvenInteger, IsOddInteger,
  // Conversions.
  Convert, ConvertNative, WidenUpper, Narrow, NarrowWithSaturation,
  // Summaries.
  Sum, Dot, ExtractMostSignificantBits, Count, IndexOf, LastIndexOf, All, Any, LaneCount,
  // clang-format on
};

/// What only managed code can do about a result. The values are those of Lanes.cs.
namespace vector_effects {
inline constexpr int32_t kLeftToPlatform = 1;
inline constexpr int32_t kDividesByZero = 2;
/// The bits of each NaN in the result are unspecified.
inline constexpr int32_t kNewSingleNaNs = 4;
inline constexpr int32_t kNewDoubleNaNs = 8;
/// An x87 would round a lane twice, and so give another result. Managed code never sees this one.
inline constexpr int32_t kDependsOnPrecision = 16;
}  // namespace vector_effects

/// Fills in `result`, and returns its effects. An operation ignores the operands that it has no use for.
int32_t compute(VectorOperation operation, Lanes& result, const Lanes& x, const Lanes& y, const Lanes& z);

}  // namespace cilfuzz::vm::icalls
