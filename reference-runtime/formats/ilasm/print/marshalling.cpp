// Marshalling blobs (ECMA-335 II.23.4), in words wherever words give back the same bytes.
#include <fmt/core.h>

#include "reference-runtime/formats/ilasm/print/spelling.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

class MarshalDecoder {
 public:
  explicit MarshalDecoder(std::span<const uint8_t> blob) : rest_(blob) {}

  std::optional<std::string> decode() && {
    std::string text = native_type();
    return exact_ && rest_.empty() ? std::optional(std::move(text)) : std::nullopt;
  }

 private:
  std::span<const uint8_t> take(size_t count) {
    exact_ = exact_ && count <= rest_.size();
    const std::span<const uint8_t> taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  uint32_t number() {
    const uint8_t first = rest_.empty() ? 0 : rest_.front();
    const size_t size = first < 0x80 ? 1 : first < 0xC0 ? 2 : 4;
    uint32_t value = 0;
    for (const uint8_t byte : take(size)) value = value << 8 | byte;
    if (size == 1) return value;
    value &= size == 2 ? 0x3FFF : 0x1FFFFFFF;
    exact_ = exact_ && first < 0xE0 && value >= (size == 2 ? 0x80 : 0x4000);
    return value;
  }

  std::string string() {
    std::string text;
    for (const uint8_t byte : take(number())) {
      exact_ = exact_ && byte < 0x80;
      text += static_cast<char>(byte);
    }
    return spell_string(text);
  }

  std::string word(Keywords table, uint32_t value) {
    const std::string_view phrase = phrase_for(table, value);
    exact_ = exact_ && !phrase.empty();
    return std::string(phrase);
  }

  std::string array() {
    const uint32_t element = number();
    const std::string prefix = element == native_type::kUnspecified ? "" : word(kNativeTypes, element);
    if (rest_.empty()) return prefix + "[]";
    const uint32_t parameter = number();
    if (rest_.empty()) return fmt::format("{}[+{}]", prefix, parameter);
    const uint32_t count = number();
    // Some writers leave out the last byte, which says whether the parameter's number means anything.
    const uint32_t has_parameter = rest_.empty() ? 1 : number();
    exact_ = exact_ && (has_parameter == 1 || (has_parameter == 0 && parameter == 0));
    return has_parameter == 1 ? fmt::format("{}[{}+{}]", prefix, count, parameter)
                              : fmt::format("{}[{}]", prefix, count);
  }

  std::string fixed_array() {
    const std::string text = fmt::format("fixed array [{}]", number());
    return rest_.empty() ? text : text + " " + word(kNativeTypes, number());
  }

  std::string safe_array() {
    std::string text = "safearray";
    if (!rest_.empty()) text += " " + word(kVariantTypes, number());
    return rest_.empty() ? text : text + ", " + string();
  }

  std::string custom() {
    const std::string guid = string();
    const std::string native_name = string();
    const std::string marshaller = string();
    const std::string cookie = string();
    if (guid == "\"\"" && native_name == guid) return fmt::format("custom({}, {})", marshaller, cookie);
    return fmt::format("custom({}, {}, {}, {})", guid, native_name, marshaller, cookie);
  }

  std::string native_type() {
    switch (const uint32_t kind = number()) {
      case native_type::kArray: return array();
      case native_type::kFixedArray: return fixed_array();
      case native_type::kFixedString: return fmt::format("fixed sysstring [{}]", number());
      case native_type::kSafeArray: return safe_array();
      case native_type::kCustom: return custom();
      default: return word(kNativeTypes, kind);
    }
  }

  std::span<const uint8_t> rest_;
  bool exact_ = true;
};

}  // namespace

std::string spell_marshal(const cil::Bytes& blob) {
  if (blob.empty()) return "";
  const std::optional<std::string> words = MarshalDecoder(blob).decode();
  return fmt::format("marshal({}) ", words ? *words : "{" + spell_hexadecimal(blob) + "}");
}

}  // namespace cilfuzz::formats::ilasm
