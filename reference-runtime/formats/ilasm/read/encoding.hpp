// The lexer reads UTF-8. PowerShell and `ildasm /unicode` write UTF-16, and say so with a byte-order mark.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cilfuzz::formats::ilasm {

bool has_utf16_mark(std::string_view content);

/// `content` starts with its mark, which the result lacks. Nothing if the rest is not UTF-16.
std::optional<std::string> from_utf16(std::string_view content);

}  // namespace cilfuzz::formats::ilasm
