// From the bytes of a file, in whichever encoding an editor saved it, to UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::formats::ilasm {

/// Knows UTF-8 and UTF-16 of either byte order, with or without a byte-order mark. Anything else is taken
/// as Windows-1252. The result is a view of `content` where that needs no change, and else of `storage`.
std::string_view decode_file(std::string_view content, std::string& storage);

/// The text of a string literal. Octal escapes can make one that is not UTF-8; that too is Windows-1252.
std::u16string widen(std::string_view text);

}  // namespace cilfuzz::formats::ilasm
