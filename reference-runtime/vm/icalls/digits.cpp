#include "reference-runtime/vm/icalls/digits.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace cilfuzz::vm::icalls {

Digits Digits::of_integer(Uint128 magnitude, bool negative) {
  Digits number{.digits = magnitude != 0 ? fmt::to_string(magnitude) : "", .is_negative = negative};
  number.point = static_cast<int64_t>(number.digits.size());
  return number;
}

void Digits::round(int64_t count, bool half_to_even) {
  digits.erase(digits.find_last_not_of('0') + 1);
  const auto size = static_cast<int64_t>(digits.size());
  const bool is_half = at(count) == '5' && count + 1 == size;
  const bool goes_up = is_half && half_to_even ? at(count - 1) % 2 != 0 : at(count) >= '5';
  digits.resize(std::clamp<int64_t>(count, 0, size));
  digits.erase(digits.find_last_not_of(goes_up ? '9' : '0') + 1);
  if (goes_up && is_zero()) {
    digits.assign(1, '1');
    ++point;
  } else if (goes_up) {
    ++digits.back();
  } else if (is_zero()) {
    point = 0;
    is_negative = is_negative && has_signed_zero;
  }
}

std::u16string widen_ascii(const std::string& text) { return {text.begin(), text.end()}; }

std::u16string format_exponent(char16_t letter, int64_t exponent, size_t min_digits, bool shows_plus) {
  std::string text = std::to_string(std::abs(exponent));
  text.insert(0, std::max(min_digits, text.size()) - text.size(), '0');
  return letter + widen_ascii((exponent < 0 ? "-" : shows_plus ? "+" : "") + text);
}

}  // namespace cilfuzz::vm::icalls
