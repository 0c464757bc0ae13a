#include "reference-runtime/formats/ilasm/read/encoding.hpp"

#include <cstdint>

#include "reference-runtime/cil/unicode.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::is_utf8;

std::u16string from_windows_1252(std::string_view text) {
  // It differs from Latin-1, and so from Unicode, only from 0x80 to 0x9F.
  constexpr std::u16string_view kFrom0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(kFrom0x80.size() == 0x20);
  std::u16string units;
  for (const char letter : text) {
    const auto byte = static_cast<uint8_t>(letter);
    units += byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : char16_t{byte};
  }
  return units;
}

std::u16string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units(bytes.size() / 2, 0);
  for (size_t i = 0; i < units.size(); ++i) {
    const auto first = static_cast<uint8_t>(bytes[2 * i]);
    const auto second = static_cast<uint8_t>(bytes[2 * i + 1]);
    units[i] = static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
  }
  return units;
}

}  // namespace

std::string_view decode_file(std::string_view content, std::string& storage) {
  // ILAsm starts with an ASCII character, so without a mark a zero byte gives UTF-16 away.
  const bool big_endian = content.starts_with("\xFE\xFF") || (content.size() >= 2 && content[0] == 0);
  const bool little_endian = content.starts_with("\xFF\xFE") || (content.size() >= 2 && content[1] == 0);
  if (big_endian || little_endian) {
    content = storage = cil::to_utf8(from_utf16(content, big_endian));
  } else if (!content.starts_with("\xEF\xBB\xBF") && !is_utf8(content)) {
    content = storage = cil::to_utf8(from_windows_1252(content));
  }
  if (content.starts_with("\xEF\xBB\xBF")) content.remove_prefix(3);
  return content;
}

std::u16string widen(std::string_view text) {
  return is_utf8(text) ? cil::to_utf16(text) : from_windows_1252(text);
}

}  // namespace cilfuzz::formats::ilasm
