#include "reference-runtime/formats/ilasm/read/encoding.hpp"

#include <cstdint>

#include <iconv.h>

#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::formats::ilasm {

bool has_utf16_mark(std::string_view content) {
  constexpr std::string_view kUtf32Mark{"\xFF\xFE\0\0", 4};
  return (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF")) &&
         !content.starts_with(kUtf32Mark);
}

std::optional<std::string> from_utf16(std::string_view content) {
  std::string wide(content);
  std::string text(wide.size() / 2 * 3, '\0');  // A unit takes three bytes at most.
  char* from = wide.data();
  char* to = text.data();
  size_t unread = wide.size();
  size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<intptr_t>(converter) == -1)
    throw Unsupported("UTF-16, which this system's iconv lacks");
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread != 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace cilfuzz::formats::ilasm
