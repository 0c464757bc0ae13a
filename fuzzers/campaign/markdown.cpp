#include "fuzzers/campaign/markdown.hpp"

#include <fmt/core.h>

#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign::markdown {
namespace {

/// Backticks, more of them than any run in the text, so that nothing in it can become markup.
std::string fence_for(std::string_view text, size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

}  // namespace

std::string block(std::string_view language, std::string_view text) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n", fence_for(text, 3), language, text,
                     text.ends_with('\n') ? "" : "\n");
}

std::string code(std::string_view text) {
  const std::string fence = fence_for(text, 1);
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", verdict::one_line(text));
}

}  // namespace cilfuzz::campaign::markdown
