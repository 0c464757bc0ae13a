#include "fuzzers/report/markdown.hpp"

#include <regex>

#include <fmt/core.h>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report::markdown {
namespace {

/// Backticks, more of them than any run in the text, so that nothing in it can become markup.
std::string fence_for(std::string_view text, size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

bool is_inert(std::string_view text) {
  static const std::regex kInsideWord("([A-Za-z0-9])_(?=[A-Za-z0-9])");
  const std::string plain = std::regex_replace(std::string(text), kInsideWord, "$1");
  // A mention or the number of an issue stays live after a backslash, and an address is linked by itself.
  return plain.find_first_of("\\`*_[]<>&#@~|$") == std::string_view::npos &&
         plain.find("://") == std::string_view::npos && plain.find("www.") == std::string_view::npos;
}

}  // namespace

std::string block(std::string_view language, std::string_view text) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n", fence_for(text, 3), language, printable(text),
                     text.ends_with('\n') ? "" : "\n");
}

std::string code(std::string_view text) {
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", printable(one_line(text)));
}

std::string text(std::string_view plain) {
  return is_inert(plain) ? printable(one_line(plain)) : code(plain);
}

std::string prose(const std::string& sentence) {
  static const std::regex kHarmless("C#(?![0-9])|`[a-z.]{1,20}`");
  return is_inert(std::regex_replace(sentence, kHarmless, " ")) ? printable(one_line(sentence))
                                                                : code(sentence);
}

}  // namespace cilfuzz::report::markdown
