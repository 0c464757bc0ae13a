#include "reference-runtime/formats/ilasm/read/lexer.hpp"

#include <algorithm>
#include <array>

#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

enum class Letter : uint8_t { Other, Space, Symbol, Digit, Name, Wide };

constexpr std::array<Letter, 256> kLetters = [] {
  std::array<Letter, 256> letters{};
  const auto classify = [&](std::string_view members, Letter letter) {
    for (const char member : members) letters[static_cast<uint8_t>(member)] = letter;
  };
  // DOS editors end a file with 0x1A.
  classify(" \t\r\n\f\v\x1A", Letter::Space);
  classify("{}()[]<>,:=*&+-/!.;", Letter::Symbol);
  classify("0123456789", Letter::Digit);
  classify("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$@`?", Letter::Name);
  std::fill(letters.begin() + 0x80, letters.end(), Letter::Wide);
  return letters;
}();

Letter letter_of(char byte) { return kLetters[static_cast<uint8_t>(byte)]; }
bool is_digit(char byte) { return letter_of(byte) == Letter::Digit; }
bool is_octal(char byte) { return byte >= '0' && byte <= '7'; }
bool is_alphanumeric(char byte) { return is_digit(byte) || letter_of(byte) == Letter::Name; }
bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

}  // namespace

Token Lexer::next() {
  const size_t previous_end = at_;
  skip_space_and_comments();
  Token token = here();
  token.touches_previous = at_ == previous_end;
  if (at_ == text_.size()) return token;
  const size_t start = at_;
  if (peek() == '"' || peek() == '\'') {
    token.kind = peek() == '"' ? TokenKind::String : TokenKind::QuotedName;
    token.text = scan_quoted(token);
  } else {
    token.kind = scan(token);
    token.text = text_.substr(start, at_ - start);
  }
  // Only tokens are decoded, so a comment may be in any code page.
  if (!cil::is_utf8(text_.substr(start, at_ - start)))
    diagnostics_.fail(token, "this text is not UTF-8; save the file as UTF-8");
  return token;
}

Token Lexer::here() const {
  return {.line = line_,
          .column = static_cast<uint16_t>(std::min<size_t>(at_ - line_start_ + 1, UINT16_MAX))};
}

void Lexer::advance() {
  const char byte = text_[at_++];
  if (byte == '\n' || (byte == '\r' && peek() != '\n')) {
    ++line_;
    line_start_ = at_;
  } else if ((byte & 0xC0) == 0x80) {
    ++line_start_;
  }
}

/// Text pasted from a web page has no-break spaces, and joined files have byte-order marks inside them.
size_t Lexer::wide_space_length() const {
  for (const std::string_view space : {"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
    if (looking_at(space)) return space.size();
  }
  return 0;
}

void Lexer::skip_space_and_comments() {
  while (true) {
    while (peek() == ' ') ++at_;
    const char byte = peek();
    if (letter_of(byte) == Letter::Space) {
      advance();
    } else if (byte == '/' && peek(1) == '/') {
      while (at_ < text_.size() && !is_line_break(text_[at_])) ++at_;
    } else if (byte == '/' && peek(1) == '*') {
      skip_block_comment();
    } else if (letter_of(byte) == Letter::Wide && wide_space_length() != 0) {
      const bool is_leading_mark = at_ == 0 && looking_at("\uFEFF");  // It takes no column in an editor.
      for (size_t left = wide_space_length(); left != 0; --left) advance();
      if (is_leading_mark) line_start_ = at_;
    } else {
      return;
    }
  }
}

void Lexer::skip_block_comment() {
  const size_t end = text_.find("*/", at_ + 2);
  if (end == std::string_view::npos) diagnostics_.fail(here(), "this comment is never closed");
  while (at_ < end + 2) advance();
}

TokenKind Lexer::scan(const Token& start) {
  const char first = peek();
  if (letter_of(first) >= Letter::Name) {
    scan_word();
    return TokenKind::Word;
  }
  const size_t sign = first == '-' ? 1 : 0;
  if (is_digit(peek(sign)) || (peek(sign) == '.' && is_digit(peek(sign + 1)))) {
    at_ += sign;
    scan_number();
    return TokenKind::Number;
  }
  if ((first == '.' || first == '#') && letter_of(peek(1)) >= Letter::Name) {
    ++at_;
    scan_word();
    return TokenKind::Directive;
  }
  if (letter_of(first) != Letter::Symbol) {
    diagnostics_.fail(start, "unexpected character", text_.substr(at_, 1));
  }
  at_ += looking_at("...") ? 3 : looking_at("::") ? 2 : 1;
  return TokenKind::Symbol;
}

void Lexer::scan_word() {
  while (true) {
    while (is_alphanumeric(peek())) ++at_;
    const bool goes_on =
        peek() == '.' ? !looking_at("...") : letter_of(peek()) == Letter::Wide && wide_space_length() == 0;
    if (!goes_on) return;
    advance();
  }
}

void Lexer::scan_number() {
  const bool hexadecimal = peek() == '0' && (peek(1) == 'x' || peek(1) == 'X');
  while (is_alphanumeric(peek())) ++at_;
  if (hexadecimal) return;
  if (peek() == '.' && peek(1) != '.') {
    ++at_;
    while (is_alphanumeric(peek())) ++at_;
  }
  const char last = text_[at_ - 1];
  if ((last == 'e' || last == 'E') && (peek() == '+' || peek() == '-') && is_digit(peek(1))) {
    ++at_;
    while (is_digit(peek())) ++at_;
  }
}

std::string_view Lexer::scan_quoted(const Token& start) {
  const char quote = text_[at_++];
  std::string* unescaped = nullptr;
  size_t run = at_;
  while (peek() != quote) {
    if (at_ == text_.size() || is_line_break(peek())) diagnostics_.fail(start, "this quote is never closed");
    if (peek() != '\\' || at_ + 1 == text_.size()) {
      advance();
      continue;
    }
    if (unescaped == nullptr) unescaped = &storage_.emplace_front();
    *unescaped += text_.substr(run, at_++ - run);
    scan_escape(*unescaped);
    run = at_;
  }
  const std::string_view rest = text_.substr(run, at_++ - run);
  return unescaped == nullptr ? rest : *unescaped += rest;
}

/// II.5.2, and the other escapes of C, which disassemblers print.
void Lexer::scan_escape(std::string& out) {
  constexpr std::string_view kEscapes = "tnrabfv0";
  constexpr std::string_view kMeanings{"\t\n\r\a\b\f\v\0", kEscapes.size()};
  if (is_line_break(peek())) {
    while (letter_of(peek()) == Letter::Space) advance();
  } else if (is_octal(peek()) && is_octal(peek(1)) && is_octal(peek(2))) {
    out += static_cast<char>((peek() - '0') * 64 + (peek(1) - '0') * 8 + (peek(2) - '0'));
    at_ += 3;
  } else {
    const size_t known = kEscapes.find(peek());
    out += known == std::string_view::npos ? peek() : kMeanings[known];
    advance();
  }
}

}  // namespace cilfuzz::formats::ilasm
