#include "reference-runtime/formats/ilasm/read/encoding.hpp"

#include <locale>

namespace cilfuzz::formats::ilasm {

std::optional<std::u16string> decode(std::string_view bytes) {
  const std::u8string text(bytes.begin(), bytes.end());
  std::u16string units(text.size(), 0);
  std::mbstate_t state{};
  const char8_t* read = nullptr;
  char16_t* written = nullptr;
  const auto& utf8 = std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic());
  if (utf8.in(state, text.data(), text.data() + text.size(), read, units.data(), units.data() + units.size(),
              written) != std::codecvt_base::ok) {
    return std::nullopt;
  }
  units.resize(static_cast<size_t>(written - units.data()));
  return units;
}

}  // namespace cilfuzz::formats::ilasm
