#include "reference-runtime/formats/ilasm/read/cursor.hpp"

#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "reference-runtime/formats/ilasm/read/limits.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

struct Integer {
  uint64_t magnitude = 0;
  bool negative = false;
  bool overflows = false;
};

std::optional<Integer> parse_integer(const Token& token) {
  if (token.kind != TokenKind::Number) return std::nullopt;
  std::string_view digits = token.text;
  Integer integer{.negative = digits.starts_with('-')};
  if (integer.negative) digits.remove_prefix(1);
  const bool hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
  if (hexadecimal) digits.remove_prefix(2);
  // Of a hexadecimal number, Microsoft's ilasm keeps the low 64 bits.
  while (hexadecimal && digits.size() > 16 && std::isxdigit(static_cast<uint8_t>(digits.front())) != 0)
    digits.remove_prefix(1);
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, integer.magnitude, hexadecimal ? 16 : 10);
  if (digits.empty() || result.ptr != end) return std::nullopt;
  integer.overflows = result.ec != std::errc{};
  return integer;
}

/// Takes one byte, or several that have no space between them.
bool append_hexadecimal(std::string_view digits, std::vector<uint8_t>& bytes) {
  if (digits.size() > 1 && digits.size() % 2 != 0) return false;
  for (size_t i = 0; i < digits.size(); i += 2) {
    const std::string_view pair = digits.substr(i, 2);
    const char* end = pair.data() + pair.size();
    if (std::from_chars(pair.data(), end, bytes.emplace_back(), 16).ptr != end) return false;
  }
  return true;
}

}  // namespace

Cursor::Nesting::Nesting(Cursor& cursor) : cursor_(cursor) {
  if (cursor.depth_ == kMaxNesting) cursor.fail_limit(cursor.peek(), kMaxNesting, "levels of nesting");
  ++cursor.depth_;
}

bool Cursor::accept_phrase(std::string_view phrase) {
  const Token& start = peek();
  while (true) {
    const size_t space = phrase.find(' ');
    if (!accept(phrase.substr(0, space))) break;
    if (space == std::string_view::npos) return true;
    phrase.remove_prefix(space + 1);
  }
  rewind_to(start);
  return false;
}

const Keyword* Cursor::accept_keyword(Keywords table) {
  if (peek().kind > TokenKind::Symbol) return nullptr;
  const char initial = peek().text.front();
  for (const Keyword& keyword : table) {
    if (keyword.phrase.front() == initial && accept_phrase(keyword.phrase)) return &keyword;
  }
  return nullptr;
}

uint32_t Cursor::read_flags(Keywords table, uint32_t flags) {
  while (true) {
    if (const Keyword* keyword = accept_keyword(table)) {
      flags = (flags & ~keyword->mask) | keyword->value;
    } else if (at("flags") && accept_phrase("flags (")) {
      flags |= static_cast<uint32_t>(read_integer(32));
      expect(")");
    } else {
      return flags;
    }
  }
}

std::string_view Cursor::read_identifier(std::string_view what) {
  if (!peek().is_name()) fail_expected(what);
  return take().text;
}

std::string Cursor::read_dotted_name(std::string_view what) {
  std::string name(read_identifier(what));
  while (true) {
    const Token& last = at_[-1];
    const bool after_dot = last.kind != TokenKind::QuotedName && last.text.ends_with('.');
    const bool before_dot = at(".") || (peek().touches_previous && at(TokenKind::Directive));
    if (!before_dot && !(after_dot && peek().is_name())) return name;
    name += take().text;
  }
}

std::string Cursor::read_member_name() {
  return at(".ctor") || at(".cctor") ? std::string(take().text) : read_dotted_name("the name of a member");
}

std::string Cursor::read_string() {
  std::string text;
  do {
    if (!at(TokenKind::String)) fail_expected("a string");
    text += take().text;
  } while (accept("+"));
  return text;
}

std::vector<uint8_t> Cursor::read_bytes(std::string_view open, std::string_view close) {
  expect(open);
  std::vector<uint8_t> bytes;
  while (!accept(close)) {
    const bool plain = at(TokenKind::Word) || at(TokenKind::Number);
    if (!plain || !append_hexadecimal(peek().text, bytes)) fail_expected("a hexadecimal byte");
    take();
  }
  return bytes;
}

bool Cursor::at_integer() const { return parse_integer(peek()).has_value(); }

int64_t Cursor::read_integer(unsigned bits) {
  const std::optional<Integer> integer = parse_integer(peek());
  if (!integer) fail_expected("an integer");
  const unsigned unused = 64 - bits;
  const uint64_t value = integer->negative ? 0 - integer->magnitude : integer->magnitude;
  const int64_t result = static_cast<int64_t>(value << unused) >> unused;
  const bool fits =
      integer->magnitude <= (integer->negative ? uint64_t{1} << (bits - 1) : UINT64_MAX >> unused);
  // monodis writes a small negative number with all of 32 bits: `ldc.i4.s 0xfffffffe`.
  const bool is_padded = !integer->negative && value == static_cast<uint32_t>(result);
  if (integer->overflows || (!fits && !is_padded)) {
    fail(peek(), fmt::format("{} does not fit in {} bits", quote_for_message(peek().text), bits));
  }
  take();
  return result;
}

uint32_t Cursor::read_unsigned(uint32_t largest) {
  const std::optional<Integer> integer = parse_integer(peek());
  if (!integer || integer->negative || integer->overflows || integer->magnitude > largest) {
    fail_expected(fmt::format("an integer from 0 to {}", largest));
  }
  take();
  return static_cast<uint32_t>(integer->magnitude);
}

uint32_t Cursor::read_index(uint32_t largest) {
  expect("[");
  const uint32_t index = read_unsigned(largest);
  expect("]");
  return index;
}

}  // namespace cilfuzz::formats::ilasm
