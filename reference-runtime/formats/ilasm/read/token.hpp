// A token of ILAsm text, and errors that point at one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cilfuzz::formats::ilasm {

enum class TokenKind : uint8_t {
  Word,       ///< A keyword, a mnemonic or a name, with any dots in it. Only its place says which.
  Directive,  ///< A word that starts with `.` or `#`.
  Symbol,
  Number,  ///< Anything that starts with a digit. Only its place says whether `1E` is a byte or a mistake.
  QuotedName,
  String,
  End,
};

struct Token {
  std::string_view text;  ///< Without quotes, and with escapes replaced.
  uint32_t line = 1;
  uint16_t column = 1;
  TokenKind kind = TokenKind::End;
  bool touches_previous = false;

  bool is(std::string_view spelling) const { return text == spelling && kind <= TokenKind::Symbol; }
  bool is_name() const { return kind == TokenKind::Word || kind == TokenKind::QuotedName; }
};

/// `text` in quotes, shortened and escaped so that a message stays one readable line.
std::string quote_for_message(std::string_view text);

/// Throws the project's errors as "FILE:LINE:COLUMN: cause".
class Diagnostics {
 public:
  explicit Diagnostics(std::string_view file_name) : file_name_(file_name) {}

  [[noreturn]] void fail(const Token& at, std::string_view cause) const;
  /// Gives "cause 'name'".
  [[noreturn]] void fail(const Token& at, std::string_view cause, std::string_view name) const;
  [[noreturn]] void fail_expected(const Token& at, std::string_view expected) const;
  [[noreturn]] void fail_unsupported(const Token& at, std::string_view feature) const;
  [[noreturn]] void fail_limit(const Token& at, size_t limit, std::string_view counted) const;

  /// Counts memory or work that is not in proportion to the text at `at`, against kMaxExpansionBytes.
  void spend(const Token& at, size_t bytes);

 private:
  std::string locate(const Token& at, std::string_view cause) const;

  std::string_view file_name_;
  size_t spent_ = 0;
};

}  // namespace cilfuzz::formats::ilasm
