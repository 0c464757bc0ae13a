#include "jit/aot/text.hpp"

#include <fmt/core.h>

namespace cilfuzz::aot {
namespace {

constexpr size_t kLongestName = 60;
constexpr size_t kIndent = 2;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Printable ASCII, but for `special`. Everything else becomes an octal escape.
std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) {
    const bool is_plain = c >= ' ' && c <= '~' && special.find(c) == std::string_view::npos;
    result += is_plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return result;
}

}  // namespace

std::string identifier(std::string_view name, char tag, size_t number) {
  std::string result;
  for (const char c : name) {
    if (c == '[' && !result.empty()) {
      result += result.back() == '_' ? "array" : "_array";
    } else if (is_letter(c) || (is_digit(c) && !result.empty())) {
      result += c;
    } else if (!result.empty() && result.back() != '_') {
      result += '_';
    }
    if (result.size() >= kLongestName) break;
  }
  if (!result.empty() && result.back() != '_') result += '_';
  return fmt::format("{}{}{}", result, tag, number);
}

// Two question marks could begin a trigraph.
std::string string_literal(std::string_view text) { return '"' + escaped(text, "\"\\?") + '"'; }

// A backslash would join the next line to the comment.
std::string comment(std::string_view text) {
  return "// " + escaped(text, text.find("??") != std::string_view::npos ? "\\?" : "\\");
}

void Lines::add(std::string_view line) {
  const bool is_label = !line.starts_with(' ') && !line.starts_with('/') && line.ends_with(':');
  const size_t depth = line.empty() ? 0 : is_label && depth_ > 0 ? depth_ - 1 : depth_;
  text_.append(depth * kIndent, ' ').append(line) += '\n';
}

void Lines::open(std::string_view head) {
  add(fmt::format("{} {{", head));
  ++depth_;
}

void Lines::close(std::string_view tail) {
  --depth_;
  add(tail);
  if (tail.ends_with('{')) ++depth_;
}

void Lines::append(const Lines& lines) {
  for (std::string_view rest = lines.text_; !rest.empty();) {
    const size_t end = rest.find('\n');
    add(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
}

}  // namespace cilfuzz::aot
