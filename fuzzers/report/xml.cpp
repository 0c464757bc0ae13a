#include "fuzzers/report/xml.hpp"

#include <algorithm>

#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::report {

std::string printable(std::string_view bytes) {
  std::u16string text = cil::to_utf16(bytes);
  // XML forbids the last two code points of the plane.
  std::replace_if(
      text.begin(), text.end(), [](char16_t unit) { return unit >= 0xFFFE; }, u'\uFFFD');
  const std::string valid = cil::to_utf8(text);
  std::vector<std::string> lines;
  for (const std::string_view line : verdict::split(valid, '\n')) lines.push_back(verdict::one_line(line));
  return verdict::join(lines, "\n");
}

std::string escaped(std::string_view bytes) {
  std::string text;
  for (const char c : printable(bytes)) {
    switch (c) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      case '"': text += "&quot;"; break;
      default: text += c;
    }
  }
  return text;
}

}  // namespace cilfuzz::report
