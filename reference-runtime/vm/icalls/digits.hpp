// A number written out in decimal: the form in which every numeric type is formatted and parsed.
#pragma once

#include <cstdint>
#include <string>

namespace cilfuzz::vm::icalls {

__extension__ using Uint128 = unsigned __int128;

/// The number 0.DIGITS times ten to the power `point`.
struct Digits {
  std::string digits;  ///< No leading zero, so none at all for zero.
  int64_t point = 0;
  bool is_negative = false;
  bool has_signed_zero = false;  ///< Only a float keeps its sign when it rounds to zero.

  static Digits of_integer(Uint128 magnitude, bool negative);

  bool is_zero() const { return digits.empty(); }
  /// '0' beyond either end.
  char16_t at(int64_t index) const {
    return index >= 0 && index < static_cast<int64_t>(digits.size()) ? digits[index] : '0';
  }
  /// Keeps so many digits, and drops trailing zeros. A half goes away from zero, or else to even.
  void round(int64_t count, bool half_to_even = false);
};

std::u16string widen_ascii(const std::string& text);
/// "E+003"
std::u16string format_exponent(char16_t letter, int64_t exponent, size_t min_digits, bool shows_plus);

}  // namespace cilfuzz::vm::icalls
