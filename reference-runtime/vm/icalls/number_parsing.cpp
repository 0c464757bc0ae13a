#include "reference-runtime/vm/icalls/number_parsing.hpp"

#include <charconv>
#include <limits>

#include "reference-runtime/vm/icalls/characters.hpp"
#include "reference-runtime/vm/icalls/values.hpp"

namespace cilfuzz::vm::icalls {
namespace {

using namespace number_styles;
using View = std::u16string_view;

constexpr char16_t kCurrencySign = u'\u00A4';
/// Far beyond where any type overflows, however many digits come with it.
constexpr int64_t kHugeExponent = int64_t{1} << 40;

class Scanner {
 public:
  Scanner(View text, int32_t styles) : rest_(text), styles_(styles) {}

  std::optional<Digits> read_decimal() {
    read_prefix();
    if (!read_significand()) return std::nullopt;
    read_exponent();
    read_suffix();
    return is_at_end() && !is_in_parentheses_ ? std::optional(number_) : std::nullopt;
  }

  /// The digits, in ASCII.
  std::optional<std::string> read_in_base(View alphabet) {
    while (accept_white(kLeadingWhite)) continue;
    const View digits = rest_.substr(0, rest_.find_first_not_of(alphabet));
    rest_.remove_prefix(digits.size());
    while (accept_white(kTrailingWhite)) continue;
    if (digits.empty() || !is_at_end()) return std::nullopt;
    return std::string(digits.begin(), digits.end());
  }

 private:
  char16_t next() const { return rest_.empty() ? 0 : rest_.front(); }
  bool is_at_digit() const { return next() >= '0' && next() <= '9'; }
  bool is_at_end() const { return rest_.find_first_not_of(u'\0') == View::npos; }

  bool advance_if(bool matches) {
    if (matches) rest_.remove_prefix(1);
    return matches;
  }
  bool accept(char16_t c, int32_t style) { return advance_if((styles_ & style) != 0 && next() == c); }
  bool accept_white(int32_t style) {
    return advance_if((styles_ & style) != 0 && (next() == ' ' || (next() >= '\t' && next() <= '\r')));
  }
  bool accept_sign(int32_t style) {
    if (has_sign_) return false;
    number_.is_negative = accept('-', style);
    return has_sign_ = number_.is_negative || accept('+', style);
  }
  bool accept_currency() {
    return !has_currency_ && (has_currency_ = accept(kCurrencySign, kCurrencySymbol));
  }

  void read_prefix() {
    for (;;) {
      if (!has_sign_ && accept('(', kParentheses)) {
        has_sign_ = is_in_parentheses_ = number_.is_negative = true;
      } else if (!((!has_sign_ || has_currency_) && accept_white(kLeadingWhite)) &&
                 !accept_sign(kLeadingSign) && !accept_currency()) {
        return;
      }
    }
  }

  bool read_significand() {
    bool has_digits = false, has_point = false;
    for (;;) {
      if (is_at_digit()) {
        has_digits = true;
        if (next() != '0' || !number_.is_zero()) number_.digits += static_cast<char>(next());
        if (has_point == number_.is_zero()) number_.point += has_point ? -1 : 1;
        rest_.remove_prefix(1);
      } else if (!has_point && accept('.', kDecimalPoint)) {
        has_point = true;
      } else if (!has_digits || has_point || !accept(',', kThousands)) {
        return has_digits;
      }
    }
  }

  void read_exponent() {
    const View before = rest_;
    if (!accept('e', kExponent) && !accept('E', kExponent)) return;
    const bool is_negative = !accept('+', kExponent) && accept('-', kExponent);
    if (!is_at_digit()) rest_ = before;
    int64_t exponent = 0;
    for (; is_at_digit(); rest_.remove_prefix(1))
      exponent = std::min(exponent * 10 + (next() - '0'), kHugeExponent);
    number_.point += is_negative ? -exponent : exponent;
  }

  void read_suffix() {
    for (;;) {
      if (is_in_parentheses_ && accept(')', kParentheses)) {
        is_in_parentheses_ = false;
      } else if (!accept_white(kTrailingWhite) && !accept_sign(kTrailingSign) && !accept_currency()) {
        return;
      }
    }
  }

  View rest_;
  int32_t styles_;
  Digits number_;
  bool has_sign_ = false;
  bool has_currency_ = false;
  bool is_in_parentheses_ = false;
};

void require_styles(bool are_valid) {
  require(are_valid, ExceptionKind::Argument, "These NumberStyles are not valid for this type.");
}

struct ParsedBits {
  ParseStatus status = ParseStatus::Parsed;
  Uint128 bits = 0;
};

/// Nothing if it is above `limit`.
std::optional<Uint128> magnitude_of(const std::string& digits, uint32_t base, Uint128 limit) {
  Uint128 value = 0;
  for (const char c : digits) {
    const auto digit = static_cast<uint32_t>(c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10);
    if (digit > limit || value > (limit - digit) / base) return std::nullopt;
    value = value * base + digit;
  }
  return value;
}

/// Hexadecimal and binary digits give the bits, whatever the type's sign.
ParsedBits parse_bits(View text, int32_t styles, Uint128 all_ones) {
  const int32_t base_style = styles & ~(kLeadingWhite | kTrailingWhite);
  require_styles(base_style == kHex || base_style == kBinary);
  const auto digits =
      Scanner(text, styles).read_in_base(base_style == kHex ? u"0123456789abcdefABCDEF" : u"01");
  if (!digits) return {ParseStatus::Malformed};
  const std::optional<Uint128> bits = magnitude_of(*digits, base_style == kHex ? 16 : 2, all_ones);
  return bits ? ParsedBits{.bits = *bits} : ParsedBits{ParseStatus::Overflowed};
}

ParsedBits parse_any_integer(View text, int32_t styles, uint32_t size, bool is_signed) {
  constexpr int64_t kMostDigits = 39;
  const Uint128 all_ones = size < sizeof(Uint128) ? (Uint128{1} << (8 * size)) - 1 : ~Uint128{0};
  if ((styles & (kHex | kBinary)) != 0) return parse_bits(text, styles, all_ones);
  std::optional<Digits> number = parse_digits(text, styles);
  if (!number) return {ParseStatus::Malformed};
  if (number->is_zero()) return {};
  const auto significant = static_cast<int64_t>(number->digits.find_last_not_of('0') + 1);
  if (number->point < significant || number->point > kMostDigits) return {ParseStatus::Overflowed};
  number->digits.resize(number->point, '0');
  const Uint128 limit = is_signed ? all_ones / 2 + number->is_negative : number->is_negative ? 0 : all_ones;
  const std::optional<Uint128> magnitude = magnitude_of(number->digits, 10, limit);
  if (!magnitude) return {ParseStatus::Overflowed};
  return {ParseStatus::Parsed, number->is_negative ? 0 - *magnitude : *magnitude};
}

template <class Float>
std::optional<Float> parse_special(View text) {
  const std::u16string upper = in_upper_case(without_white_space(text));
  const View word = View(upper).substr(upper.starts_with('+') || upper.starts_with('-') ? 1 : 0);
  constexpr Float kInfinity = std::numeric_limits<Float>::infinity();
  if (word == u"INFINITY") return upper.starts_with('-') ? -kInfinity : kInfinity;
  if (word == u"NAN") return -std::numeric_limits<Float>::quiet_NaN();
  return std::nullopt;
}

template <class Float>
Float nearest(const Digits& number) {
  const std::string text = "0." + number.digits + "0e" + std::to_string(number.point);
  Float value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{} && number.point > 0) {
    value = std::numeric_limits<Float>::infinity();
  }
  return number.is_negative ? -value : value;
}

template <class Float>
ParseStatus parse_float_call(Text text, int32_t styles, Ref<Float> result) {
  const std::optional<Digits> number = parse_digits(text.view, styles);
  const std::optional<Float> value = number ? nearest<Float>(*number) : parse_special<Float>(text.view);
  result.set(value.value_or(0));
  return value ? ParseStatus::Parsed : ParseStatus::Malformed;
}

ParseStatus parse_integer_call(Text text, int32_t styles, int32_t size, bool is_signed, Ref<int64_t> result) {
  const ParsedInteger parsed = parse_integer(text.view, styles, size, is_signed);
  result.set(parsed.value);
  return parsed.status;
}

ParseStatus parse_wide_integer_call(Text text, int32_t styles, bool is_signed, Ref<int64_t> upper,
                                    Ref<int64_t> lower) {
  const ParsedBits parsed = parse_any_integer(text.view, styles, sizeof(Uint128), is_signed);
  upper.set(static_cast<int64_t>(parsed.bits >> 64));
  lower.set(static_cast<int64_t>(parsed.bits));
  return parsed.status;
}

}  // namespace

std::optional<Digits> parse_digits(View text, int32_t styles) {
  require_styles(styles >= 0 && styles < kHex);
  return Scanner(text, styles).read_decimal();
}

ParsedInteger parse_integer(View text, int32_t styles, uint32_t size, bool is_signed) {
  const ParsedBits parsed = parse_any_integer(text, styles, size, is_signed);
  return {parsed.status, static_cast<int64_t>(parsed.bits)};
}

void add_number_parsing(Table& table) {
  table.begin_class("System.Number");
  table.add<parse_integer_call>("ParseInteger");
  table.add<parse_wide_integer_call>("ParseInteger");
  table.add<parse_float_call<float>>("Parse");
  table.add<parse_float_call<double>>("Parse");
}

}  // namespace cilfuzz::vm::icalls
