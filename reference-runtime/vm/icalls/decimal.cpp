// System.Decimal: a 96-bit integer, a sign, and a scale of 0 to 28 decimal places. A sum or a product is
// worked out exactly in 256 bits, and then loses as few places as make it fit, rounding half to even. The
// scale of a result is .NET's, since trailing zeros are printed.
#include <array>
#include <cmath>

#include "reference-runtime/vm/icalls/number_format.hpp"
#include "reference-runtime/vm/icalls/number_parsing.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

constexpr int32_t kMaxScale = 28, kMaxDigits = 29, kScaleShift = 16;
constexpr uint32_t kSignBit = 0x80000000;
constexpr Uint128 kMaxMagnitude = (Uint128{1} << 96) - 1;

/// As in Decimal.cs.in.
struct Bits {
  uint32_t flags;
  uint32_t high;
  uint64_t low;
};
using DecimalRef = Ref<Bits>;

}  // namespace

template <>
struct Marshal<Bits> {
  static std::string name() { return "System.Decimal"; }
};

namespace {

struct Decimal {
  Uint128 magnitude = 0;
  int32_t scale = 0;
  bool is_negative = false;
};

Decimal load(DecimalRef variable) {
  const Bits bits = variable.get();
  const auto scale = static_cast<int32_t>((bits.flags >> kScaleShift) & 0xFF);
  if (scale > kMaxScale) throw Unsupported("a decimal with more than 28 places");
  return {Uint128{bits.high} << 64 | bits.low, scale, (bits.flags & kSignBit) != 0};
}

void store(DecimalRef variable, const Decimal& value) {
  variable.set({(value.is_negative ? kSignBit : 0) | static_cast<uint32_t>(value.scale) << kScaleShift,
                static_cast<uint32_t>(value.magnitude >> 64), static_cast<uint64_t>(value.magnitude)});
}

Decimal or_overflow(const std::optional<Decimal>& value) {
  if (!value)
    throw_managed(ExceptionKind::Overflow, "Value was either too large or too small for a Decimal.");
  return *value;
}

/// An unsigned integer of 256 bits.
class Wide {
 public:
  explicit Wide(Uint128 value)
      : limbs_{0, 0, static_cast<uint64_t>(value >> 64), static_cast<uint64_t>(value)} {}

  /// Sets this to `this * factor + addend`, modulo 2^256.
  Wide& multiply_add(uint64_t factor, const Wide& addend = Wide(0)) {
    Uint128 carry = 0;
    for (size_t i = limbs_.size(); i-- > 0; carry >>= 64) {
      carry += Uint128{limbs_[i]} * factor + addend.limbs_[i];
      limbs_[i] = static_cast<uint64_t>(carry);
    }
    return *this;
  }
  Wide& negate() {
    for (uint64_t& limb : limbs_) limb = ~limb;
    return multiply_add(1, Wide(1));
  }
  /// Returns the digit that it drops.
  uint32_t divide_by_ten() {
    Uint128 remainder = 0;
    for (uint64_t& limb : limbs_) {
      remainder = remainder << 64 | limb;
      limb = static_cast<uint64_t>(remainder / 10);
      remainder %= 10;
    }
    return static_cast<uint32_t>(remainder);
  }

  Uint128 low() const { return Uint128{limbs_[2]} << 64 | limbs_[3]; }
  bool operator<(const Wide& other) const { return limbs_ < other.limbs_; }

 private:
  std::array<uint64_t, 4> limbs_;  // The most significant first.
};

Wide at_scale(const Decimal& value, int32_t scale) {
  Wide wide(value.magnitude);
  for (int32_t i = value.scale; i < scale; ++i) wide.multiply_add(10);
  return wide;
}

/// What has been cut off the end of a number.
struct Tail {
  uint32_t first_digit = 0;
  bool has_more = false;

  void prepend(uint32_t digit) { *this = {digit, !is_zero()}; }
  bool is_zero() const { return first_digit == 0 && !has_more; }
  bool rounds_up(Uint128 kept) const {
    return first_digit > 5 || (first_digit == 5 && (has_more || kept % 2 != 0));
  }
};

std::optional<Decimal> fit(Wide magnitude, int32_t scale, bool is_negative, Tail tail = {}) {
  for (; scale >= 0; --scale) {
    if (scale <= kMaxScale && magnitude < Wide(kMaxMagnitude + 1)) {
      const Uint128 rounded = magnitude.low() + tail.rounds_up(magnitude.low());
      if (rounded <= kMaxMagnitude) return Decimal{rounded, scale, is_negative};
    }
    tail.prepend(magnitude.divide_by_ten());
  }
  return std::nullopt;
}

Decimal without_trailing_zeros(Decimal value, int32_t most = kMaxScale) {
  for (; most-- > 0 && value.scale > 0 && value.magnitude % 10 == 0; --value.scale) value.magnitude /= 10;
  return value;
}

bool is_smaller(const Decimal& a, const Decimal& b) { return at_scale(a, b.scale) < at_scale(b, a.scale); }

Decimal add(const Decimal& a, const Decimal& b) {
  const int32_t scale = std::max(a.scale, b.scale);
  const bool is_swapped = is_smaller(a, b) || (b.scale > a.scale && !is_smaller(b, a));
  const Decimal &larger = is_swapped ? b : a, &smaller = is_swapped ? a : b;
  Wide sum = at_scale(smaller, scale);
  if (a.is_negative != b.is_negative) sum.negate();
  return or_overflow(fit(sum.multiply_add(1, at_scale(larger, scale)), scale, larger.is_negative));
}

Decimal multiply(const Decimal& a, const Decimal& b) {
  // .NET keeps the scale of a zero only on its short path, and only while that path can divide it away.
  constexpr int32_t kShortPathScale = kMaxScale + 19;
  const bool is_short = (a.magnitude | b.magnitude) <= UINT32_MAX;
  if (is_short ? a.scale + b.scale > kShortPathScale : a.magnitude == 0 || b.magnitude == 0) return {};
  Wide product(a.magnitude * static_cast<uint32_t>(b.magnitude));
  Wide upper(a.magnitude);
  upper.multiply_add(static_cast<uint64_t>(b.magnitude >> 32)).multiply_add(uint64_t{1} << 32, product);
  return or_overflow(fit(upper, a.scale + b.scale, a.is_negative != b.is_negative));
}

// Long division, until it comes out even or has a digit too many.
Decimal divide(const Decimal& a, const Decimal& b) {
  require(b.magnitude != 0, ExceptionKind::DivideByZero);
  Uint128 quotient = a.magnitude / b.magnitude, remainder = a.magnitude % b.magnitude;
  const bool is_exact = remainder == 0;
  int32_t scale = a.scale - b.scale;
  for (; quotient <= kMaxMagnitude && (scale < 0 || (remainder != 0 && scale <= kMaxScale)); ++scale) {
    quotient = quotient * 10 + remainder * 10 / b.magnitude;
    remainder = remainder * 10 % b.magnitude;
  }
  const Decimal result =
      or_overflow(fit(Wide(quotient), scale, a.is_negative != b.is_negative, {0, remainder != 0}));
  return is_exact ? result : without_trailing_zeros(result);
}

Decimal remainder_of(const Decimal& a, const Decimal& b) {
  require(b.magnitude != 0, ExceptionKind::DivideByZero);
  if (is_smaller(a, b)) return a;
  const Uint128 divisor = at_scale(b, a.scale).low();
  Decimal result{a.magnitude % divisor, a.scale, a.is_negative};
  for (; result.scale < b.scale; ++result.scale) result.magnitude = result.magnitude * 10 % divisor;
  return result;
}

template <Decimal (*kOperation)(const Decimal&, const Decimal&)>
void in_place(DecimalRef a, DecimalRef b) {
  store(a, kOperation(load(a), load(b)));
}

enum class MidpointRounding : int32_t {
  ToEven,
  AwayFromZero,
  ToZero,
  ToNegativeInfinity,
  ToPositiveInfinity
};

bool rounds_up(MidpointRounding mode, const Decimal& kept, Tail tail) {
  switch (mode) {
    case MidpointRounding::ToEven: return tail.rounds_up(kept.magnitude);
    case MidpointRounding::AwayFromZero: return tail.first_digit >= 5;
    case MidpointRounding::ToZero: return false;
    case MidpointRounding::ToNegativeInfinity: return kept.is_negative && !tail.is_zero();
    case MidpointRounding::ToPositiveInfinity: return !kept.is_negative && !tail.is_zero();
  }
  throw_managed(ExceptionKind::Argument, "The value is not valid for the type MidpointRounding.");
}

void round_to(DecimalRef variable, int32_t decimals, MidpointRounding mode) {
  require(decimals >= 0 && decimals <= kMaxScale, ExceptionKind::ArgumentOutOfRange);
  Decimal value = load(variable);
  Tail tail;
  for (; value.scale > decimals; --value.scale, value.magnitude /= 10) tail.prepend(value.magnitude % 10);
  value.magnitude += rounds_up(mode, value, tail);
  store(variable, value);
}

int32_t order(DecimalRef left, DecimalRef right) {
  const auto sign = [](const Decimal& value) {
    return value.magnitude == 0 ? 0 : value.is_negative ? -1 : 1;
  };
  const Decimal a = load(left), b = load(right);
  if (sign(a) != sign(b)) return sign(a) < sign(b) ? -1 : 1;
  return sign(a) * (int32_t{is_smaller(b, a)} - int32_t{is_smaller(a, b)});
}

int32_t hash(DecimalRef variable) {
  const Decimal value = without_trailing_zeros(load(variable));
  if (value.magnitude == 0) return 0;
  const auto folded = static_cast<uint32_t>(value.magnitude ^ value.magnitude >> 32 ^ value.magnitude >> 64);
  return static_cast<int32_t>(folded ^ (value.is_negative ? kSignBit : 0) ^ value.scale << kScaleShift);
}

double power_of_ten(int32_t exponent) { return static_cast<double>(at_scale({1}, exponent).low()); }

// Scales in floating point before it rounds, as .NET does, so the last digit is not always the nearest.
Decimal nearest(double value, int32_t digits) {
  constexpr int kLeastExponent = -94, kGreatestExponent = 96, kLog10Of2 = 19728;  // The last, over 2^16.
  int exponent = 0;
  std::frexp(value, &exponent);
  if (!std::isfinite(value) || exponent > kGreatestExponent) return or_overflow(std::nullopt);
  if (exponent < kLeastExponent) return {};
  double scaled = std::fabs(value);
  int32_t scale = std::min(digits - 1 - ((exponent * kLog10Of2) >> 16), kMaxScale);
  if (scale == -1 && scaled < power_of_ten(digits)) scale = 0;
  scaled = scale >= 0 ? scaled * power_of_ten(scale) : scaled / power_of_ten(-scale);
  if (scaled < power_of_ten(digits - 1) && scale < kMaxScale) {
    scaled *= 10;
    ++scale;
  }
  const Decimal rounded{static_cast<uint64_t>(std::nearbyint(scaled)), scale};
  if (rounded.magnitude == 0) return {};
  // Rounding up may have added a digit, which stays: 0.01f gives 0.010.
  return without_trailing_zeros(or_overflow(fit(at_scale(rounded, 0), std::max(scale, 0), value < 0)),
                                digits - 1);
}

void from_float(DecimalRef result, double value, int32_t digits) {
  store(result, nearest(value, std::clamp(digits, 1, 15)));
}

double to_float(DecimalRef variable) {
  const Decimal value = load(variable);
  const double whole = static_cast<double>(static_cast<uint64_t>(value.magnitude)) +
                       std::ldexp(static_cast<double>(value.magnitude >> 64), 64);
  return (value.is_negative ? -whole : whole) / power_of_ten(value.scale);
}

std::u16string format_as(DecimalRef variable, Text format) {
  const Decimal value = load(variable);
  Digits number{.is_negative = value.is_negative};
  for (Uint128 rest = value.magnitude; rest != 0; rest /= 10)
    number.digits.insert(0, 1, static_cast<char>('0' + rest % 10));
  number.point = static_cast<int64_t>(number.digits.size()) - value.scale;
  return format_decimal(std::move(number), format.view);
}

std::optional<Decimal> from_digits(const Digits& number) {
  const auto size = static_cast<int64_t>(number.digits.size());
  if (number.is_zero() || number.point < -kMaxScale) {
    return Decimal{0, static_cast<int32_t>(std::clamp<int64_t>(-number.point, 0, kMaxScale)),
                   number.is_negative};
  }
  if (number.point > kMaxDigits) return std::nullopt;
  const int64_t kept = std::max(std::min<int64_t>(size, kMaxDigits + 1), number.point);
  Wide magnitude(0);
  for (int64_t i = 0; i < kept; ++i) magnitude.multiply_add(10, Wide(number.at(i) - '0'));
  const bool has_more = number.digits.find_first_not_of('0', kept) != std::string::npos;
  return fit(magnitude, static_cast<int32_t>(kept - number.point), number.is_negative, {0, has_more});
}

ParseStatus parse_as(Text text, int32_t styles, DecimalRef result) {
  const std::optional<Digits> number = parse_digits(text.view, styles);
  const std::optional<Decimal> value = number ? from_digits(*number) : std::nullopt;
  store(result, value.value_or(Decimal{}));
  return value ? ParseStatus::Parsed : number ? ParseStatus::Overflowed : ParseStatus::Malformed;
}

}  // namespace

void add_decimal(Table& table) {
  table.begin_class("System.Decimal");
  table.add<in_place<add>>("AddTo");
  table.add<in_place<multiply>>("MultiplyBy");
  table.add<in_place<divide>>("DivideBy");
  table.add<in_place<remainder_of>>("ReduceBy");
  table.add<round_to>("RoundTo");
  table.add<order>("Order");
  table.add<hash>("Hash");
  table.add<from_float>("FromFloat");
  table.add<to_float>("ToFloat");
  table.add<format_as>("FormatAs");
  table.add<parse_as>("ParseAs");
}

}  // namespace cilfuzz::vm::icalls
