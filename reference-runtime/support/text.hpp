// Small pieces of text handling that reports share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cilfuzz {

/// Always at least one piece.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Without the spaces at its ends.
std::string_view trimmed(std::string_view text);

template <class Range>
std::string join(const Range& pieces, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& piece : pieces) {
    text.append(before).append(piece);
    before = separator;
  }
  return text;
}

/// With control characters escaped, so that text from a program cannot break a line or steer a terminal.
std::string one_line(std::string_view text);

/// Any bytes as valid UTF-8, with line ends as its only control characters.
std::string printable(std::string_view bytes);

/// Eight hexadecimal digits that are the same on every machine.
std::string stable_hash(std::string_view text);

/// "12,345"
std::string with_commas(uint64_t number);
/// "1 program", "2,000 programs"
std::string counted(uint64_t count, std::string_view noun);

/// With `#` for each decimal or hexadecimal number, so that messages which differ only in addresses, offsets
/// and generated names become equal.
std::string without_numbers(std::string_view text);

}  // namespace cilfuzz
