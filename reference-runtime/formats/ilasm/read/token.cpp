#include "reference-runtime/formats/ilasm/read/token.hpp"

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/formats/ilasm/read/limits.hpp"

namespace cilfuzz::formats::ilasm {

std::string quote_for_message(std::string_view text) {
  constexpr size_t kLongest = 80;
  std::string quoted = "'";
  for (const char letter : cil::to_utf8(cil::to_utf16(text.substr(0, kLongest)))) {
    const auto byte = static_cast<uint8_t>(letter);
    quoted += byte < ' ' || byte == 0x7F ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
  }
  return quoted + (text.size() > kLongest ? "...'" : "'");
}

std::string Diagnostics::locate(const Token& at, std::string_view cause) const {
  return fmt::format("{}:{}:{}: {}", file_name_, at.line, at.column, cause);
}

void Diagnostics::fail(const Token& at, std::string_view cause) const { throw BadInput(locate(at, cause)); }

void Diagnostics::fail(const Token& at, std::string_view cause, std::string_view name) const {
  fail(at, fmt::format("{} {}", cause, quote_for_message(name)));
}

void Diagnostics::fail_expected(const Token& at, std::string_view expected) const {
  const std::string found = at.kind == TokenKind::End      ? "the end of the file"
                            : at.kind == TokenKind::String ? "a string"
                                                           : quote_for_message(at.text);
  fail(at, fmt::format("expected {}, found {}", expected, found));
}

void Diagnostics::fail_unsupported(const Token& at, std::string_view feature) const {
  throw Unsupported(locate(at, feature));
}

void Diagnostics::fail_limit(const Token& at, size_t limit, std::string_view counted) const {
  throw LimitExceeded(locate(at, fmt::format("more than {} {}", limit, counted)));
}

void Diagnostics::spend(const Token& at, size_t bytes) {
  spent_ += bytes;
  if (spent_ > kMaxExpansionBytes) fail_limit(at, kMaxExpansionBytes, "bytes once the text is expanded");
}

}  // namespace cilfuzz::formats::ilasm
