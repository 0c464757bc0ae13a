// .NET's standard and custom numeric format strings, in the invariant culture. A bad one is FormatException.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "reference-runtime/vm/icalls/digits.hpp"

namespace cilfuzz::vm::icalls {

/// `value` is extended to 64 bits as its type, of `size` bytes, requires.
std::u16string format_integer(int64_t value, uint32_t size, bool is_signed, std::u16string_view format);
std::u16string format_float(float value, std::u16string_view format);
std::u16string format_float(double value, std::u16string_view format);
/// The digits include the trailing zeros of the decimal's scale.
std::u16string format_decimal(Digits number, std::u16string_view format);

/// For a picture such as "#,##0.00;(#)".
std::u16string format_custom(Digits number, std::u16string_view format);

}  // namespace cilfuzz::vm::icalls
