#include "reference-runtime/support/text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The length of the number with which `text` starts, or 0.
size_t number_length(std::string_view text) {
  size_t digits_from = 0;
  if (text.starts_with("0x")) digits_from = 2;
  if (text.starts_with("IL_")) digits_from = 3;
  const char* digits = digits_from == 0 ? "0123456789" : "0123456789abcdefABCDEF";
  if (text.size() > 1 && text[0] == '-' && is_digit(text[1])) digits_from = 1;
  return std::min(text.find_first_not_of(digits, digits_from), text.size());
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

std::string one_line(std::string_view text) {
  std::string line;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '\n') {
      line += "\\n";
    } else if (byte < 0x20 || byte == 0x7f) {
      line += fmt::format("\\x{:02x}", byte);
    } else {
      line += c;
    }
  }
  return line;
}

std::string printable(std::string_view bytes) {
  std::u16string text = cil::to_utf16(bytes);
  // XML forbids the last two code points of the plane.
  std::replace_if(
      text.begin(), text.end(), [](char16_t unit) { return unit >= 0xFFFE; }, u'\uFFFD');
  const std::string valid = cil::to_utf8(text);
  std::vector<std::string> lines;
  for (const std::string_view line : split(valid, '\n')) lines.push_back(one_line(line));
  return join(lines, "\n");
}

// FNV-1a.
std::string stable_hash(std::string_view text) {
  uint32_t hash = 2166136261;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  return fmt::format("{:08x}", hash);
}

std::string with_commas(uint64_t number) {
  std::string text = std::to_string(number);
  for (size_t group = text.size(); group > 3; group -= 3) text.insert(group - 3, 1, ',');
  return text;
}

std::string counted(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string without_numbers(std::string_view text) {
  std::string masked;
  while (!text.empty()) {
    const size_t length = number_length(text);
    masked += length == 0 ? text.front() : '#';
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return masked;
}

}  // namespace cilfuzz
