#include "reference-runtime/vm/icalls/number_format.hpp"

#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

constexpr int64_t kMaxPrecision = 999'999'999;
/// No float64 has more significant digits.
constexpr int kExactDigits = 767;

/// A standard format: one letter, and perhaps a precision.
struct Specifier {
  char16_t letter = 'G';  ///< In upper case.
  bool is_lower_case = false;
  std::optional<int64_t> precision;

  char16_t in_its_case(char16_t upper) const { return is_lower_case ? upper | 0x20 : upper; }
  bool is_general() const { return letter == 'G' || letter == 'R'; }
};

/// Nothing for a custom format.
std::optional<Specifier> read_specifier(std::u16string_view format) {
  format = format.substr(0, format.find(u'\0'));
  if (format.empty()) return Specifier{};
  Specifier specifier{.letter = static_cast<char16_t>(format[0] & ~0x20), .is_lower_case = format[0] >= 'a'};
  if (specifier.letter < 'A' || specifier.letter > 'Z') return std::nullopt;
  for (const char16_t c : format.substr(1)) {
    if (c < '0' || c > '9') return std::nullopt;
    specifier.precision = specifier.precision.value_or(0) * 10 + (c - '0');
    require(*specifier.precision <= kMaxPrecision, ExceptionKind::Format, "Format specifier was invalid.");
  }
  return specifier;
}

std::u16string sign_of(const Digits& number) { return number.is_negative ? u"-" : u""; }

std::u16string fixed(const Digits& number, int64_t decimals, bool is_grouped) {
  check_text_size(decimals);
  std::u16string text = number.point > 0 ? u"" : u"0";
  for (int64_t i = 0; i < number.point; ++i) {
    if (is_grouped && i > 0 && (number.point - i) % 3 == 0) text += ',';
    text += number.at(i);
  }
  if (decimals > 0) text += '.';
  for (int64_t i = 0; i < decimals; ++i) text += number.at(number.point + i);
  return text;
}

std::u16string scientific(Digits number, int64_t decimals, char16_t letter, size_t exponent_digits) {
  const int64_t exponent = number.is_zero() ? 0 : number.point - 1;
  number.point = 1;
  return fixed(number, decimals, false) + format_exponent(letter, exponent, exponent_digits, true);
}

std::u16string all_digits(const Digits& number) {
  return fixed(number, std::max<int64_t>(static_cast<int64_t>(number.digits.size()) - number.point, 0),
               false);
}

/// Of a number that has been rounded.
std::u16string general(const Digits& number, int64_t precision, const Specifier& specifier) {
  if (number.point <= precision && number.point >= -3) return sign_of(number) + all_digits(number);
  const auto decimals = static_cast<int64_t>(number.digits.size()) - 1;
  return sign_of(number) + scientific(number, decimals, specifier.in_its_case('E'), 2);
}

/// The digits are exact. A float's are rounded as IEEE 754 rounds, and any other's as in school.
std::u16string format_standard(Digits number, const Specifier& specifier) {
  const auto round = [&](int64_t count) { number.round(count, number.has_signed_zero); };
  const auto rounded_fixed = [&] {
    const int64_t decimals = specifier.precision.value_or(2);
    round(number.point + decimals);
    return fixed(number, decimals, specifier.letter != 'F');
  };
  std::u16string text;
  switch (specifier.letter) {
    case 'G':
    case 'R': {
      const int64_t precision = specifier.precision > 0 ? *specifier.precision : kMaxPrecision;
      round(precision);
      return general(number, precision, specifier);
    }
    case 'C': text = u"\u00A4" + rounded_fixed(); return number.is_negative ? u"(" + text + u")" : text;
    case 'F':
    case 'N': text = rounded_fixed(); break;
    case 'P':
      number.point += 2;
      text = rounded_fixed() + u" %";
      break;
    case 'E':
      round(specifier.precision.value_or(6) + 1);
      text = scientific(number, specifier.precision.value_or(6), specifier.in_its_case('E'), 3);
      break;
    default: throw_managed(ExceptionKind::Format, "Format specifier was invalid.");
  }
  return sign_of(number) + text;
}

std::u16string in_base(Uint128 magnitude, const Specifier& specifier) {
  std::u16string text = widen_ascii(specifier.letter == 'X'   ? fmt::format("{:x}", magnitude)
                                    : specifier.letter == 'B' ? fmt::format("{:b}", magnitude)
                                                              : fmt::to_string(magnitude));
  for (char16_t& c : text) {
    if (c >= 'a') c = specifier.in_its_case(c & ~0x20);
  }
  const size_t width = specifier.precision.value_or(0);
  check_text_size(width);
  return text.insert(0, std::max(width, text.size()) - text.size(), '0');
}

/// With a precision, so many digits after the first. Without, the fewest that read back as the same value.
template <class Float, class... Precision>
Digits digits_of(Float value, Precision... precision) {
  Digits number{.is_negative = std::signbit(value), .has_signed_zero = true};
  if (value == 0) return number;
  char buffer[kExactDigits + 16];
  const char* const end =
      std::to_chars(buffer, std::end(buffer), std::fabs(value), std::chars_format::scientific, precision...)
          .ptr;
  const char* position = buffer;
  for (; *position != 'e'; ++position) {
    if (*position != '.') number.digits += *position;
  }
  std::from_chars(position + (position[1] == '+' ? 2 : 1), end, number.point);
  ++number.point;
  return number;
}

template <class Float>
std::u16string format_any_float(Float value, std::u16string_view format) {
  if (std::isnan(value)) return u"NaN";
  if (std::isinf(value)) return value < 0 ? u"-Infinity" : u"Infinity";
  const std::optional<Specifier> specifier = read_specifier(format);
  if (!specifier) {
    Digits number = digits_of(value, kExactDigits);
    number.round(sizeof(Float) == 4 ? 7 : 15, true);
    return format_custom(number, format);
  }
  if (specifier->letter == 'R' || (specifier->letter == 'G' && specifier->precision.value_or(0) == 0)) {
    return general(digits_of(value), std::numeric_limits<Float>::max_digits10, *specifier);
  }
  return format_standard(digits_of(value, kExactDigits), *specifier);
}

/// `bits` are those of a type of `size` bytes, with zeros above them.
std::u16string format_bits(Uint128 bits, uint32_t size, bool is_signed, std::u16string_view format) {
  const Uint128 sign_bit = Uint128{1} << (8 * size - 1);
  const bool is_negative = is_signed && (bits & sign_bit) != 0;
  const Uint128 magnitude = is_negative ? 2 * sign_bit - bits : bits;
  const std::optional<Specifier> specifier = read_specifier(format);
  if (!specifier) return format_custom(Digits::of_integer(magnitude, is_negative), format);
  if (specifier->letter == 'X' || specifier->letter == 'B') return in_base(bits, *specifier);
  if (specifier->letter == 'D' || format.empty())
    return (is_negative ? u"-" : u"") + in_base(magnitude, *specifier);
  return format_standard(Digits::of_integer(magnitude, is_negative), *specifier);
}

std::u16string format_wide_integer_call(int64_t upper, int64_t lower, bool is_signed, Text format) {
  const Uint128 bits = Uint128{static_cast<uint64_t>(upper)} << 64 | static_cast<uint64_t>(lower);
  return format_bits(bits, sizeof(bits), is_signed, format.view);
}

std::u16string format_integer_call(int64_t value, int32_t size, bool is_signed, Text format) {
  return format_integer(value, size, is_signed, format.view);
}

template <class Float>
std::u16string format_float_call(Float value, Text format) {
  return format_float(value, format.view);
}

}  // namespace

std::u16string format_integer(int64_t value, uint32_t size, bool is_signed, std::u16string_view format) {
  size = std::clamp<uint32_t>(size, 1, sizeof(value));
  return format_bits(static_cast<uint64_t>(value) & UINT64_MAX >> (64 - 8 * size), size, is_signed, format);
}

std::u16string format_float(float value, std::u16string_view format) {
  return format_any_float(value, format);
}
std::u16string format_float(double value, std::u16string_view format) {
  return format_any_float(value, format);
}

std::u16string format_decimal(Digits number, std::u16string_view format) {
  const std::optional<Specifier> specifier = read_specifier(format);
  if (!specifier) return format_custom(std::move(number), format);
  if (!specifier->is_general() || specifier->precision) return format_standard(std::move(number), *specifier);
  return (number.is_zero() ? u"" : sign_of(number)) + all_digits(number);
}

void add_number_format(Table& table) {
  table.begin_class("System.Number");
  table.add<format_integer_call>("FormatInteger");
  table.add<format_wide_integer_call>("FormatInteger");
  table.add<format_float_call<float>>("Format");
  table.add<format_float_call<double>>("Format");
}

}  // namespace cilfuzz::vm::icalls
