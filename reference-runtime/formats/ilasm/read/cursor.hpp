// A place in a file's tokens, and the terminals of the grammar: keywords, names, numbers, strings and bytes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reference-runtime/formats/ilasm/keywords.hpp"
#include "reference-runtime/formats/ilasm/read/token.hpp"

namespace cilfuzz::formats::ilasm {

/// `accept` takes a token only if it matches; `expect` and `read` throw if it does not.
class Cursor : public Diagnostics {
 public:
  /// `tokens` ends with an End, which the cursor never passes.
  Cursor(std::span<const Token> tokens, const Diagnostics& diagnostics)
      : Diagnostics(diagnostics), at_(tokens.data()), end_(&tokens.back()) {}

  const Token& peek() const { return *at_; }
  const Token& peek(ptrdiff_t ahead) const { return ahead < end_ - at_ ? at_[ahead] : *end_; }
  const Token& take() { return at_ == end_ ? *at_ : *at_++; }
  /// `token` is one that peek() or take() gave.
  void rewind_to(const Token& token) { at_ = &token; }

  bool at(std::string_view spelling) const { return at_->is(spelling); }
  bool at(TokenKind kind) const { return at_->kind == kind; }
  bool accept(std::string_view spelling) {
    if (!at(spelling)) return false;
    ++at_;
    return true;
  }
  void expect(std::string_view spelling) {
    if (!accept(spelling)) fail_expected(quote_for_message(spelling));
  }
  using Diagnostics::fail_expected;
  [[noreturn]] void fail_expected(std::string_view expected) const { fail_expected(peek(), expected); }

  /// Takes all of the tokens in `phrase`, or none.
  bool accept_phrase(std::string_view phrase);
  const Keyword* accept_keyword(Keywords table);
  /// Any number of keywords and `flags(N)`, applied to `flags`.
  uint32_t read_flags(Keywords table, uint32_t flags = 0);

  /// One word or quoted name.
  std::string_view read_identifier(std::string_view what);
  /// Words and quoted names, joined by dots.
  std::string read_dotted_name(std::string_view what);
  /// A dotted name, `.ctor` or `.cctor`.
  std::string read_member_name();
  /// Literals joined by `+`.
  std::string read_string();
  /// Hexadecimal bytes between brackets.
  std::vector<uint8_t> read_bytes(std::string_view open = "(", std::string_view close = ")");

  bool at_integer() const;
  /// An integer that fits `bits` bits as either signed or unsigned, sign-extended from them.
  int64_t read_integer(unsigned bits);
  uint32_t read_unsigned(uint32_t largest = UINT32_MAX);
  /// `[N]`
  uint32_t read_index(uint32_t largest = UINT32_MAX);

  /// Calls `read_item` for each item of a comma-separated list, which may be empty, and takes `close`.
  template <class ReadItem>
  void read_list_until(std::string_view close, ReadItem read_item) {
    if (accept(close)) return;
    do {
      read_item();
    } while (accept(","));
    if (!accept(close)) fail_expected("',' or " + quote_for_message(close));
  }

  /// Every recursive rule of the grammar holds one of these, so that no text can overflow the stack.
  class Nesting {
   public:
    explicit Nesting(Cursor& cursor);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --cursor_.depth_; }

   private:
    Cursor& cursor_;
  };

 private:
  const Token* at_;
  const Token* end_;
  size_t depth_ = 0;
};

}  // namespace cilfuzz::formats::ilasm
