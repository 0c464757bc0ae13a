// ILAsm text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cilfuzz::formats::ilasm {

/// Nothing if `bytes` are not UTF-8.
std::optional<std::u16string> decode(std::string_view bytes);

}  // namespace cilfuzz::formats::ilasm
