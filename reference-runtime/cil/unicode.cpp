#include "reference-runtime/cil/unicode.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace cilfuzz::cil {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }
constexpr bool is_low_surrogate(char32_t unit) { return unit >= 0xDC00 && unit <= 0xDFFF; }

void append_utf8(std::string& out, char32_t point) {
  const int trailing = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  constexpr std::array<uint8_t, 4> kLeads{0x00, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(kLeads[trailing] | point >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) out += static_cast<char>(0x80 | (point >> (6 * i) & 0x3F));
}

/// Removes one code point from the front of `text`, or else as much as could have begun one, and at least a
/// byte: the "maximal subpart" of the Unicode Standard, section 3.9.
char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return kReplacement;
  const int length = std::countl_one(lead);
  // The range of the second byte rules out overlong forms, surrogates and values past U+10FFFF.
  uint8_t least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  uint8_t most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t point = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i, least = 0x80, most = 0xBF) {
    const auto next = static_cast<uint8_t>(text.empty() ? 0 : text.front());
    if (next < least || next > most) return kReplacement;
    point = point << 6 | (next & 0x3F);
    text.remove_prefix(1);
  }
  return point;
}

}  // namespace

std::string to_utf8(std::u16string_view text) {
  std::string out;
  out.reserve(text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    char32_t point = text[i];
    if (point < 0x80) {
      out += static_cast<char>(point);
      continue;
    }
    if (is_surrogate(point)) {
      const bool paired = !is_low_surrogate(point) && i + 1 < text.size() && is_low_surrogate(text[i + 1]);
      point = paired ? 0x10000 + ((point - 0xD800) << 10) + (text[++i] - 0xDC00) : kReplacement;
    }
    append_utf8(out, point);
  }
  return out;
}

bool is_utf8(std::string_view text) {
  uint8_t all = 0;
  for (const char byte : text) all |= static_cast<uint8_t>(byte);
  return all < 0x80 || to_utf8(to_utf16(text)) == text;
}

std::u16string to_utf16(std::string_view text) {
  std::u16string out;
  out.reserve(text.size());
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point < 0x10000) {
      out += static_cast<char16_t>(point);
    } else {
      out += static_cast<char16_t>(0xD800 + ((point - 0x10000) >> 10));
      out += static_cast<char16_t>(0xDC00 + (point & 0x3FF));
    }
  }
  return out;
}

}  // namespace cilfuzz::cil
