// Between the UTF-16 of managed strings and the UTF-8 of names, files and the console.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::cil {

/// An unpaired surrogate becomes U+FFFD, as it does on .NET's console.
std::string to_utf8(std::u16string_view text);
/// A byte that is not part of a well-formed sequence becomes U+FFFD.
std::u16string to_utf16(std::string_view text);

bool is_utf8(std::string_view text);

}  // namespace cilfuzz::cil
