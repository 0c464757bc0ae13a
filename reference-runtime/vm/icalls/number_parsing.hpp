// Reads numbers as .NET does in the invariant culture. Styles that make no sense are ArgumentException.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "reference-runtime/vm/icalls/digits.hpp"

namespace cilfuzz::vm::icalls {

/// As in Number.cs.
enum class ParseStatus : int32_t { Parsed, Malformed, Overflowed };

/// System.Globalization.NumberStyles
namespace number_styles {
inline constexpr int32_t kLeadingWhite = 1, kTrailingWhite = 2, kLeadingSign = 4, kTrailingSign = 8,
                         kParentheses = 16, kDecimalPoint = 32, kThousands = 64, kExponent = 128,
                         kCurrencySymbol = 256, kHex = 512, kBinary = 1024;
}  // namespace number_styles

struct ParsedInteger {
  ParseStatus status = ParseStatus::Parsed;
  int64_t value = 0;  ///< Zero unless parsed.
};

/// For a type of `size` bytes.
ParsedInteger parse_integer(std::u16string_view text, int32_t styles, uint32_t size, bool is_signed);

/// Nothing if the text is malformed. Trailing zeros are kept, and zero has its count of decimals as -point.
std::optional<Digits> parse_digits(std::u16string_view text, int32_t styles);

}  // namespace cilfuzz::vm::icalls
