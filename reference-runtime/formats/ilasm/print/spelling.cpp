#include "reference-runtime/formats/ilasm/print/spelling.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <unordered_set>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/formats/ilasm/blob.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::TypeKind;

/// What Microsoft's or Mono's ilasm reserves, beyond the mnemonics and the words in our tables.
constexpr std::string_view kOtherReservedWords =
    "algorithm alignment any array as at bytearray callconv callmostderived catch char class constraint "
    "custom "
    "disablejitoptimizer enablejittracking enum extends extern false fault field filter finally fixed flags "
    "float forwarder fromunmanaged fullorigin handler iidparam implements implicitcom implicitres inf init "
    "instance is lcid lpvoid marshal mdtoken modopt modreq nan noappdomain nomachine nometadata noprocess "
    "not_in_gc_heap nullref object ole pinned pinvokeimpl property readonly refany retainappdomain string "
    "sysstring this tls to true type typedref value vbbyrefstr vector wchar with wrapper";

bool is_reserved(std::string_view word) {
  static const auto reserved = [] {
    std::unordered_set<std::string_view> words;
    const auto add = [&](std::string_view part) { words.insert(part); };
    for_each_part(kOtherReservedWords, ' ', add);
    for (const Keywords table : {kTypeFlags, kFieldFlags, kMethodFlags, kImplementationFlags, kParameterFlags,
                                 kGenericFlags, kPInvokeFlags, kAssemblyFlags, kCallingConventions,
                                 kSecurityActions, kNativeTypes, kVariantTypes}) {
      for (const Keyword& keyword : table) for_each_part(keyword.phrase, ' ', add);
    }
    for (const cil::OpcodeInfo& opcode : cil::kOpcodeTable)
      add(opcode.mnemonic.substr(0, opcode.mnemonic.find('.')));
    return words;
  }();
  return reserved.contains(word) || cil::opcode_named(word).has_value();
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

bool is_plain(std::string_view word) {
  const auto continues = [](char c) { return is_letter(c) || (c >= '0' && c <= '9') || c == '`'; };
  if (word.empty() || !is_letter(word.front()) || !std::all_of(word.begin(), word.end(), continues))
    return false;
  return word.front() < 'a' || !is_reserved(word);
}

std::string enclose(std::string_view text, char quote) {
  // A name need not be UTF-8, but the text must be.
  const bool is_utf8 = cil::is_utf8(text);
  std::string out(1, quote);
  for (const char letter : text) {
    const auto byte = static_cast<uint8_t>(letter);
    if (letter == quote || letter == '\\') {
      out += {'\\', letter};
    } else if (letter == '\t' || letter == '\n' || letter == '\r') {
      out += letter == '\t' ? "\\t" : letter == '\n' ? "\\n" : "\\r";
    } else if (byte < ' ' || byte == 0x7F || (byte > 0x7F && !is_utf8)) {
      out += fmt::format("\\{:03o}", byte);
    } else {
      out += letter;
    }
  }
  return out + quote;
}

/// Assemblers disagree on the encoding of a file and on escapes, so only ASCII goes in a literal.
bool fits_literal(std::u16string_view text) {
  return std::all_of(text.begin(), text.end(), [](char16_t unit) {
    return (unit >= ' ' && unit < 0x7F) || unit == '\t' || unit == '\n' || unit == '\r';
  });
}

double value_of(uint64_t bits, TypeKind kind) {
  return kind == TypeKind::R8 ? std::bit_cast<double>(bits)
                              : std::bit_cast<float>(static_cast<uint32_t>(bits));
}

/// The shortest decimal that gives these bits, if one does.
std::optional<std::string> exact_decimal(uint64_t bits, TypeKind kind) {
  const double value = value_of(bits, kind);
  if (!std::isfinite(value) || (value == 0 && std::signbit(value))) return std::nullopt;
  std::string text =
      kind == TypeKind::R8 ? fmt::format("{}", value) : fmt::format("{}", static_cast<float>(value));
  // Assemblers round a float32 twice, by way of a float64, which for a very few decimals goes wrong.
  double read_back = 0;
  std::from_chars(text.data(), text.data() + text.size(), read_back);
  if (kind == TypeKind::R4 && static_cast<float>(read_back) != value) text = fmt::format("{}", value);
  if (text.find('.') == std::string::npos) text.insert(std::min(text.find('e'), text.size()), ".0");
  return text;
}

std::string spell_scalar(const cil::Constant& constant) {
  const size_t size = std::min(constant.value.size(), sizeof(uint64_t));
  uint64_t bits = 0;
  for (size_t i = 0; i < size; ++i) bits |= uint64_t{constant.value[i]} << (8 * i);
  switch (constant.kind) {
    case TypeKind::Bool: return bits == 0 ? "false" : "true";
    case TypeKind::I1: return std::to_string(static_cast<int8_t>(bits));
    case TypeKind::I2: return std::to_string(static_cast<int16_t>(bits));
    case TypeKind::I4: return std::to_string(static_cast<int32_t>(bits));
    case TypeKind::I8: return std::to_string(static_cast<int64_t>(bits));
    case TypeKind::U8: return fmt::format("0x{:X}", bits);
    case TypeKind::R4:
    case TypeKind::R8:
      return exact_decimal(bits, constant.kind).value_or(fmt::format("0x{:0{}X}", bits, 2 * size));
    default: return std::to_string(bits);
  }
}

}  // namespace

std::string spell_identifier(std::string_view name) {
  return is_plain(name) ? std::string(name) : spell_quoted(name);
}

std::string spell_name(std::string_view name) {
  bool plain = true;
  for_each_part(name, '.', [&](std::string_view part) { plain = plain && is_plain(part); });
  return plain ? std::string(name) : spell_quoted(name);
}

std::string spell_quoted(std::string_view name) { return enclose(name, '\''); }

std::string spell_string(std::string_view text) { return enclose(text, '"'); }

std::string spell_wide_string(std::u16string_view text) {
  if (fits_literal(text)) return spell_string(cil::to_utf8(text));
  return "bytearray " + spell_bytes(to_bytes(text));
}

std::string spell_hexadecimal(std::span<const uint8_t> bytes) {
  constexpr size_t kBytesInLine = 24;
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string out;
  for (size_t i = 0; i < bytes.size(); ++i) {
    if (bytes.size() > kBytesInLine && i % kBytesInLine == 0) {
      out += '\n';
    } else if (i != 0) {
      out += ' ';
    }
    out += {kDigits[bytes[i] >> 4], kDigits[bytes[i] & 0xF]};
  }
  return out;
}

std::string spell_bytes(std::span<const uint8_t> bytes) { return "(" + spell_hexadecimal(bytes) + ")"; }

std::string spell_float(uint64_t bits, TypeKind kind) {
  if (std::optional<std::string> decimal = exact_decimal(bits, kind)) return std::move(*decimal);
  cil::Bytes bytes;
  append_little_endian(bytes, bits, kind == TypeKind::R8 ? 8 : 4);
  return fmt::format("{} /* {} */", spell_bytes(bytes), value_of(bits, kind));
}

std::string spell_constant(const std::optional<cil::Constant>& constant) {
  if (!constant) return "";
  if (constant->kind == TypeKind::Class) return " = nullref";
  if (constant->kind != TypeKind::String) {
    return fmt::format(" = {}({})", cil::builtin_keyword(constant->kind), spell_scalar(*constant));
  }
  if (constant->value.size() % 2 != 0) return " = bytearray " + spell_bytes(constant->value);
  return " = " + spell_wide_string(to_units(constant->value));
}

std::string spell_flags(Keywords table, uint32_t flags) {
  std::string words;
  for (const Keyword& keyword : table) {
    if (keyword.value == 0 || (flags & keyword.mask) != keyword.value) continue;
    flags &= ~keyword.mask;
    // Only words need a space between them: `[in]`, `bestfit:on`.
    const bool has_symbols = keyword.phrase.find_first_of("[:") != std::string_view::npos;
    for (const char letter : keyword.phrase) {
      if (letter != ' ' || !has_symbols) words += letter;
    }
    words += ' ';
  }
  return flags == 0 ? words : fmt::format("flags(0x{:X}) {}", flags, words);
}

}  // namespace cilfuzz::formats::ilasm
