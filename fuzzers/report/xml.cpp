#include "fuzzers/report/xml.hpp"

#include <algorithm>

#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {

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
