// Splits UTF-8 text into tokens (ECMA-335 II.5).
#pragma once

#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/formats/ilasm/read/token.hpp"

namespace cilfuzz::formats::ilasm {

/// Holds the text of the tokens that are not spelled as they stand in the file.
using TextStorage = std::forward_list<std::string>;

class Lexer {
 public:
  Lexer(std::string_view text, const Diagnostics& diagnostics, TextStorage& storage)
      : text_(text), diagnostics_(diagnostics), storage_(storage) {}

  /// Gives End tokens once the text is used up.
  Token next();

 private:
  char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool looking_at(std::string_view spelling) const { return text_.substr(at_).starts_with(spelling); }
  Token here() const;
  void advance();
  size_t wide_space_length() const;

  void skip_space_and_comments();
  void skip_block_comment();
  TokenKind scan(const Token& start);
  void scan_word();
  void scan_number();
  std::string_view scan_quoted(const Token& start);
  void scan_escape(std::string& out);

  std::string_view text_;
  const Diagnostics& diagnostics_;
  TextStorage& storage_;
  size_t at_ = 0;
  uint32_t line_ = 1;
  /// Moves on with each UTF-8 continuation byte, so that columns count characters.
  size_t line_start_ = 0;
};

/// All the tokens of a file and then an End, with `#define`, `#ifdef` and their kin applied.
std::vector<Token> preprocess(std::string_view text, const Diagnostics& diagnostics, TextStorage& storage);

}  // namespace cilfuzz::formats::ilasm
