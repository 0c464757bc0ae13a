// Any text as Markdown that shows it and does nothing else.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::campaign::markdown {

std::string block(std::string_view language, std::string_view text);
/// On one line.
std::string code(std::string_view text);

}  // namespace cilfuzz::campaign::markdown
