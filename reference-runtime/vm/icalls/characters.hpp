// Unicode properties of UTF-16 code units, as .NET 10 has them in its invariant globalization mode.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::vm::icalls {

bool is_white_space(char16_t c);
char16_t to_upper(char16_t c);
char16_t to_lower(char16_t c);

std::u16string in_upper_case(std::u16string_view text);
std::u16string_view without_white_space(std::u16string_view text);

}  // namespace cilfuzz::vm::icalls
