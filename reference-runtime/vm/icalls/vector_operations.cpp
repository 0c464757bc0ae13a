#include "reference-runtime/vm/icalls/vector_operations.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <compare>
#include <functional>
#include <limits>
#include <numbers>

#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using enum VectorOperation;
using namespace vector_effects;

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

// One lane.

bool is_negative(const Lanes& lanes, uint32_t index) {
  return (lanes.is_float() || lanes.is_signed()) && (lanes.bits(index) & lanes.sign_bit()) != 0;
}

bool is_nan(const Lanes& lanes, uint32_t index) { return lanes.is_float() && std::isnan(lanes.real(index)); }

uint64_t negated(const Lanes& lanes, uint32_t index) {
  return lanes.is_float() ? lanes.bits(index) ^ lanes.sign_bit() : -lanes.bits(index) & lanes.all_bits();
}

/// Those of floats, too, are ordered as unsigned integers.
uint64_t magnitude(const Lanes& lanes, uint32_t index) {
  return is_negative(lanes, index) ? negated(lanes, index) : lanes.bits(index);
}

std::partial_ordering compare(const Lanes& x, const Lanes& y, uint32_t index) {
  if (x.is_float()) return x.real(index) <=> y.real(index);
  return x.is_signed() ? x.signed_bits(index) <=> y.signed_bits(index) : x.bits(index) <=> y.bits(index);
}

/// The least or the greatest value of an integer lane.
uint64_t limit(const Lanes& lanes, bool is_least) {
  if (lanes.is_signed()) return is_least ? lanes.sign_bit() : lanes.sign_bit() - 1;
  return is_least ? 0 : lanes.all_bits();
}

int digits_of(const Lanes& floats) {
  return floats.width() == 32 ? std::numeric_limits<float>::digits : std::numeric_limits<double>::digits;
}

bool is_normal(const Lanes& lanes, uint32_t index) {
  const double value = lanes.real(index);
  return lanes.width() == 32 ? std::isnormal(static_cast<float>(value)) : std::isnormal(value);
}

bool is_integer(double value) { return std::isfinite(value) && value == std::trunc(value); }

bool is_odd(const Lanes& lanes, uint32_t index) {
  return lanes.is_float() ? std::fabs(std::fmod(lanes.real(index), 2)) == 1 : (lanes.bits(index) & 1) != 0;
}

/// Whether every order of adding these floats gives the same sum.
bool has_one_sum(const Lanes& terms) {
  uint32_t nonzero = 0;
  uint32_t negative_zeros = 0;
  int unit = INT32_MAX;  // Every term is a multiple of 2 to this power.
  double total = 0;      // No partial sum of the finite terms is larger.
  bool has_infinity = false;
  for (uint32_t i = 0; i < terms.count(); ++i) {
    const double term = std::fabs(terms.real(i));
    if (std::isnan(term)) return true;
    nonzero += term != 0 ? 1 : 0;
    negative_zeros += terms.bits(i) == terms.sign_bit() ? 1 : 0;
    has_infinity |= std::isinf(term);
    if (term == 0 || std::isinf(term)) continue;
    int exponent = 0;
    const auto significand = static_cast<uint64_t>(std::ldexp(std::frexp(term, &exponent), 64));
    unit = std::min(unit, exponent - 64 + std::countr_zero(significand));
    total += term;
  }
  // A platform may start from a positive zero, or pad the vector with some.
  if (negative_zeros == terms.count()) return false;
  if (nonzero <= 2) return true;
  if (std::isinf(terms.rounded(2 * total))) return false;
  return has_infinity || total < std::ldexp(1.0, unit + digits_of(terms));
}

class Computation {
 public:
  Computation(VectorOperation operation, Lanes& result, const Lanes& x, const Lanes& y, const Lanes& z)
      : operation_(operation), result_(result), x_(x), y_(y), z_(z) {}

  int32_t run() {
    if (operation_ <= WithElement) {
      move();
    } else if (operation_ >= Sum) {
      summarise();
    } else if (operation_ != Divide || can_divide()) {
      for (uint32_t index = 0; index < result_.count(); ++index) compute_lane(index);
    }
    return effects_;
  }

 private:
  void leave_to_platform_if(bool is_open) { effects_ |= is_open ? kLeftToPlatform : 0; }

  void set_real(uint32_t index, double value) {
    result_.set_real(index, value);
    if (std::isnan(value)) effects_ |= result_.width() == 32 ? kNewSingleNaNs : kNewDoubleNaNs;
  }

  void set_number(uint32_t index, uint32_t value) {
    result_.is_float() ? set_real(index, value) : result_.set_bits(index, value);
  }

  void compute_lane(uint32_t index) {
    if (operation_ == One) return set_number(index, 1);
    if (operation_ == Indices) return set_number(index, index);
    if (operation_ <= CopySign) return result_.set_bits(index, lane_of_bits(index));
    if (operation_ <= Lerp && result_.is_float()) return set_real(index, lane_of_floats(index));
    if (operation_ <= Lerp) return result_.set_bits(index, lane_of_integers(index));
    if (operation_ <= MaxMagnitudeNumber) return choose(index);
    if (operation_ <= IsOddInteger) return result_.set_bits(index, passes_test(index) ? UINT64_MAX : 0);
    convert(index);
  }

  // Moving lanes.

  /// As much as fits. Returns where it ends.
  size_t put(size_t offset, std::span<const std::byte> bytes) {
    const std::span<std::byte> room = result_.bytes().subspan(offset);
    std::copy_n(bytes.begin(), std::min(bytes.size(), room.size()), room.begin());
    return offset + bytes.size();
  }

  uint32_t element_index() const {
    require(y_.bits(0) < x_.count(), ExceptionKind::ArgumentOutOfRange);
    return static_cast<uint32_t>(y_.bits(0));
  }

  void move() {
    const size_t size = result_.bytes().size();
    if (operation_ == GetElement) return result_.set_bits(0, x_.bits(element_index()));
    size_t end = put(0, x_.bytes().subspan(operation_ == GetUpper ? x_.bytes().size() / 2 : 0));
    switch (operation_) {
      case ResizeUnsafe: return leave_to_platform_if(end < size);
      case WithElement: return result_.set_bits(element_index(), z_.bits(0));
      case WithLower: put(0, y_.bytes()); return;
      case WithUpper: put(size / 2, y_.bytes()); return;
      case Join:
        if (end < size) end = put(end, y_.bytes());
        while (end < size) end = put(end, z_.bytes());
        return;
      default: return;
    }
  }

  // Bits and signs. A NaN keeps its payload.

  uint64_t lane_of_bits(uint32_t index) {
    const uint64_t x = x_.bits(index);
    const uint64_t y = y_.bits(index);
    const uint64_t shift = y % x_.width();
    switch (operation_) {
      case ShuffleNative: leave_to_platform_if(y >= x_.count()); [[fallthrough]];
      case Shuffle: return y < x_.count() ? x_.bits(static_cast<uint32_t>(y)) : 0;
      case AllBitsSet: return UINT64_MAX;
      case BitwiseAnd: return x & y;
      case BitwiseOr: return x | y;
      case Xor: return x ^ y;
      case AndNot: return x & ~y;
      case OnesComplement: return ~x;
      case ConditionalSelect: return (x & y) | (~x & z_.bits(index));
      case ShiftLeft: return x << shift;
      case ShiftRight: return is_negative(x_, index) ? x_.signed_bits(index) >> shift : x >> shift;
      case ShiftRightLogical: return x >> shift;
      case Negate: return negated(x_, index);
      case Abs: return magnitude(x_, index);
      default: return with_copied_sign(index);
    }
  }

  uint64_t with_copied_sign(uint32_t index) {
    if (is_negative(x_, index) == is_negative(y_, index)) return x_.bits(index);
    // The least integer stays as it is in a register, and throws where .NET takes one lane at a time.
    leave_to_platform_if(x_.is_signed() && x_.bits(index) == x_.sign_bit());
    return negated(x_, index);
  }

  // Arithmetic.

  bool can_divide() {
    bool has_zero = false;
    bool overflows = false;
    for (uint32_t i = 0; i < result_.count() && !x_.is_float(); ++i) {
      has_zero |= y_.bits(i) == 0;
      // Narrower lanes are divided as int32.
      overflows |=
          x_.is_signed() && x_.width() >= 32 && x_.bits(i) == x_.sign_bit() && y_.signed_bits(i) == -1;
    }
    require(has_zero || !overflows, ExceptionKind::Overflow);
    leave_to_platform_if(overflows);  // Nothing says which of the two is thrown.
    effects_ |= has_zero ? kDividesByZero : 0;
    return !has_zero;
  }

  uint64_t saturated(uint32_t index, bool subtracts) const {
    const uint64_t x = x_.bits(index);
    const uint64_t y = y_.bits(index);
    const uint64_t wrapped = (subtracts ? x - y : x + y) & x_.all_bits();
    if (!x_.is_signed()) return (subtracts ? y > x : wrapped < x) ? limit(x_, subtracts) : wrapped;
    const bool overflows = ((subtracts ? x ^ y : ~(x ^ y)) & (x ^ wrapped) & x_.sign_bit()) != 0;
    return overflows ? limit(x_, is_negative(x_, index)) : wrapped;
  }

  uint64_t lane_of_integers(uint32_t index) const {
    const uint64_t x = x_.bits(index);
    const uint64_t y = y_.bits(index);
    switch (operation_) {
      case Add: return x + y;
      case Subtract: return x - y;
      case Multiply: return x * y;
      case Divide: return x_.is_signed() ? x_.signed_bits(index) / y_.signed_bits(index) : x / y;
      case AddSaturate: return saturated(index, false);
      case SubtractSaturate: return saturated(index, true);
      case Sqrt: return is_negative(x_, index) ? 0 : static_cast<uint64_t>(std::sqrt(x_.real(index)));
      case CreateSequence: return x + y * index;
      default: throw GuestFault("an operation on floats was applied to a vector of integers");
    }
  }

  double fused(double x, double y, double z) const {
    if (x_.width() == 64) return std::fma(x, y, z);
    return std::fma(static_cast<float>(x), static_cast<float>(y), static_cast<float>(z));
  }

  /// A platform may round the product, or not.
  double estimate(double x, double y, double z) {
    const double once = fused(x, y, z);
    const double twice = x_.rounded(x_.rounded(x * y) + z);
    leave_to_platform_if(std::isnan(once) ? !std::isnan(twice)
                                          : std::bit_cast<uint64_t>(once) != std::bit_cast<uint64_t>(twice));
    return once;
  }

  /// The x87 rounds to its own digits or to those of a float64, in either case with its own range, and then
  /// again.
  template <class Operation>
  double rounded_once(Operation operation, double x, double y) {
    const double result = operation(x, y);
    const long double wider = operation(static_cast<long double>(x), static_cast<long double>(y));
    const bool is_inexact = std::islessgreater(wider, static_cast<long double>(result));
    if (result_.width() == 64 && is_inexact &&
        (static_cast<double>(wider) != result || std::fpclassify(result) == FP_SUBNORMAL))
      effects_ |= kDependsOnPrecision;
    return result;
  }

  double lane_of_floats(uint32_t index) {
    const double x = x_.real(index);
    const double y = y_.real(index);
    const double z = z_.real(index);
    switch (operation_) {
      case Add:
      case AddSaturate: return rounded_once(std::plus(), x, y);
      case Subtract:
      case SubtractSaturate: return rounded_once(std::minus(), x, y);
      case Multiply: return rounded_once(std::multiplies(), x, y);
      case Divide: return rounded_once(std::divides(), x, y);
      case Sqrt: return std::sqrt(x);
      case CreateSequence: return x + x_.rounded(y * index);
      case Ceiling: return std::ceil(x);
      case Floor: return std::floor(x);
      case Truncate: return std::trunc(x);
      case Round: return std::nearbyint(x);
      case RoundAway: return std::round(x);
      case DegreesToRadians: return x_.rounded(x * x_.rounded(std::numbers::pi)) / 180;
      case RadiansToDegrees: return x_.rounded(x * 180) / x_.rounded(std::numbers::pi);
      case FusedMultiplyAdd: return fused(x, y, z);
      case MultiplyAddEstimate: return estimate(x, y, z);
      default: return estimate(x, x_.rounded(1 - z), x_.rounded(y * z));
    }
  }

  // Choices, as in IEEE 754-2019 9.6.

  void choose(uint32_t index) {
    const bool is_max = operation_ >= Max;
    const auto is = [&](VectorOperation min, VectorOperation max) {
      return operation_ == (is_max ? max : min);
    };
    const bool skips_nan = is(MinNumber, MaxNumber) || is(MinMagnitudeNumber, MaxMagnitudeNumber);
    const bool by_magnitude = is(MinMagnitude, MaxMagnitude) || is(MinMagnitudeNumber, MaxMagnitudeNumber);
    std::partial_ordering order = compare(x_, y_, index);
    if (is(MinNative, MaxNative)) {
      leave_to_platform_if(order == std::partial_ordering::unordered ||
                           (std::is_eq(order) && x_.bits(index) != y_.bits(index)));
    }
    if (order == std::partial_ordering::unordered) {
      return set_real(index, !skips_nan ? kNaN : (is_nan(x_, index) ? y_ : x_).real(index));
    }
    if (by_magnitude) order = magnitude(x_, index) <=> magnitude(y_, index);
    const bool is_x_less = std::is_eq(order) ? is_negative(x_, index) : std::is_lt(order);
    result_.set_bits(index, (is_x_less != is_max ? x_ : y_).bits(index));
  }

  // Tests.

  bool passes_test(uint32_t index) const {
    const double x = x_.real(index);
    switch (operation_) {
      case Equals: return std::is_eq(compare(x_, y_, index));
      case EqualsOrBothNaN: return std::is_eq(compare(x_, y_, index)) || (std::isnan(x) && is_nan(y_, index));
      case LessThan: return std::is_lt(compare(x_, y_, index));
      case LessThanOrEqual: return std::is_lteq(compare(x_, y_, index));
      case GreaterThan: return std::is_gt(compare(x_, y_, index));
      case GreaterThanOrEqual: return std::is_gteq(compare(x_, y_, index));
      case IsAllBitsSet: return x_.bits(index) == x_.all_bits();
      case IsZero: return x == 0;
      case IsNegative: return is_negative(x_, index);
      case IsPositive: return !is_negative(x_, index);
      case IsNaN: return std::isnan(x);
      case IsFinite: return std::isfinite(x);
      case IsInfinity: return std::isinf(x);
      case IsPositiveInfinity: return std::isinf(x) && x > 0;
      case IsNegativeInfinity: return std::isinf(x) && x < 0;
      case IsNormal: return is_normal(x_, index);
      case IsSubnormal: return std::isfinite(x) && x != 0 && !is_normal(x_, index);
      case IsInteger: return is_integer(x);
      case IsEvenInteger: return is_integer(x) && !is_odd(x_, index);
      default: return is_odd(x_, index);
    }
  }

  // Conversions.

  uint64_t truncated(double value) {
    const double whole = std::trunc(value);
    const double end = std::ldexp(1.0, static_cast<int>(result_.width()) - (result_.is_signed() ? 1 : 0));
    if (whole >= (result_.is_signed() ? -end : 0) && whole < end)
      return whole < 0 ? static_cast<int64_t>(whole) : static_cast<uint64_t>(whole);
    leave_to_platform_if(operation_ == ConvertNative);
    return std::isnan(value) ? 0 : limit(result_, value < 0);
  }

  /// The lanes of the two operands form one row.
  void convert(uint32_t index) {
    const uint32_t place = operation_ == WidenUpper ? result_.count() + index : index;
    const Lanes& from = place < x_.count() ? x_ : y_;
    const uint32_t at = place % x_.count();
    if (result_.is_float()) return set_real(index, from.real(at));
    if (from.is_float()) return result_.set_bits(index, truncated(from.real(at)));
    const uint64_t value = from.is_signed() ? from.signed_bits(at) : from.bits(at);
    result_.set_bits(index, value);
    const uint64_t kept = from.is_signed() ? result_.signed_bits(index) : result_.bits(index);
    if (operation_ == NarrowWithSaturation && kept != value)
      result_.set_bits(index, limit(result_, is_negative(from, at)));
  }

  // Summaries.

  void sum() {
    Lanes terms = x_;
    if (operation_ == Dot) compute(Multiply, terms, x_, y_, z_);
    if (!terms.is_float()) {
      for (uint32_t i = 0; i < terms.count(); ++i) result_.set_bits(0, result_.bits(0) + terms.bits(i));
      return;
    }
    leave_to_platform_if(!has_one_sum(terms));
    // Neighbours first, as on .NET 10.
    for (uint32_t step = 1; step < terms.count(); step *= 2) {
      for (uint32_t i = 0; i + step < terms.count(); i += 2 * step)
        terms.set_real(i, terms.real(i) + terms.real(i + step));
    }
    set_real(0, terms.real(0));
  }

  void summarise() {
    if (operation_ == Sum || operation_ == Dot) return sum();
    uint64_t mask = 0;
    for (uint32_t i = 0; i < x_.count(); ++i) mask |= x_.bits(i) >> (x_.width() - 1) << i;
    switch (operation_) {
      case Count: return result_.set_bits(0, std::popcount(mask));
      case LaneCount: return result_.set_bits(0, x_.count());
      case All: return result_.set_bits(0, mask == UINT64_MAX >> (64 - x_.count()) ? 1 : 0);
      case Any: return result_.set_bits(0, mask != 0 ? 1 : 0);
      case IndexOf: return result_.set_bits(0, mask == 0 ? -1 : std::countr_zero(mask));
      case LastIndexOf: return result_.set_bits(0, 63 - std::countl_zero(mask));
      default: return result_.set_bits(0, mask);
    }
  }

  VectorOperation operation_;
  Lanes& result_;
  const Lanes& x_;
  const Lanes& y_;
  const Lanes& z_;
  int32_t effects_ = 0;
};

}  // namespace

int32_t compute(VectorOperation operation, Lanes& result, const Lanes& x, const Lanes& y, const Lanes& z) {
  return Computation(operation, result, x, y, z).run();
}

}  // namespace cilfuzz::vm::icalls
