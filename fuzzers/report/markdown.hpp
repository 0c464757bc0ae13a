// Any bytes as Markdown that shows it and does nothing else.
#pragma once

#include <string>
#include <string_view>

namespace cilfuzz::report::markdown {

std::string block(std::string_view language, std::string_view text);
/// On one line.
std::string code(std::string_view text);
/// On one line, in the ordinary typeface.
std::string text(std::string_view plain);
/// The same for a sentence of ours, which may name C# and have a keyword between backticks.
std::string prose(const std::string& sentence);

}  // namespace cilfuzz::report::markdown
