// C++ source as tokens. It has been through clang-format, so an operator with a space on each side is a
// binary one, and never the bracket of a template or the mark of a reference.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cilfuzz::mutants {

struct Token {
  std::string_view text;
  size_t line = 0;
  bool is_spaced = false;

  bool is_word() const;
  bool is_number() const;
  /// Of a binary operator. A higher one binds tighter, and anything else has none.
  std::optional<int> precedence() const;
};

/// The tokens [begin, end).
struct Span {
  size_t begin = 0;
  size_t end = 0;
};

/// It refers to the text. Comments and the lines of the preprocessor are left out.
class Source {
 public:
  explicit Source(std::string_view text);

  size_t size() const { return tokens_.size(); }
  /// An empty token, beyond either end.
  const Token& operator[](size_t at) const { return at < size() ? tokens_[at] : nothing_; }
  std::string_view text_of(Span span) const;
  size_t offset_of(size_t at) const { return static_cast<size_t>(tokens_[at].text.data() - text_.data()); }

  /// The other of a pair of brackets; or the same position, for any other token.
  size_t partner_of(size_t at) const { return at < size() ? partners_[at] : at; }
  // The operands of the operator or the comma at that position.
  Span left_of(size_t at) const;
  Span right_of(size_t at) const;

 private:
  bool ends_operand(size_t at, int precedence) const;

  std::string_view text_;
  std::vector<Token> tokens_;
  std::vector<size_t> partners_;
  Token nothing_;
};

}  // namespace cilfuzz::mutants
