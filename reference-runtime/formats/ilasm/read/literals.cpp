#include "reference-runtime/formats/ilasm/read/literals.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <limits>

#include "reference-runtime/cil/unicode.hpp"
#include "reference-runtime/formats/ilasm/blob.hpp"

namespace cilfuzz::formats::ilasm {
namespace {

using cil::TypeKind;

constexpr Keyword spelled(std::string_view phrase, TypeKind kind) {
  return {phrase, static_cast<uint32_t>(kind)};
}

// The commonest come first.
constexpr std::array kBuiltins{
    spelled("int32", TypeKind::I4),          spelled("void", TypeKind::Void),
    spelled("int64", TypeKind::I8),          spelled("string", TypeKind::String),
    spelled("object", TypeKind::Object),     spelled("bool", TypeKind::Bool),
    spelled("float64", TypeKind::R8),        spelled("float32", TypeKind::R4),
    spelled("char", TypeKind::Char),         spelled("int8", TypeKind::I1),
    spelled("int16", TypeKind::I2),          spelled("uint8", TypeKind::U1),
    spelled("uint16", TypeKind::U2),         spelled("uint32", TypeKind::U4),
    spelled("uint64", TypeKind::U8),         spelled("native int", TypeKind::I),
    spelled("native uint", TypeKind::U),     spelled("native unsigned int", TypeKind::U),
    spelled("unsigned int8", TypeKind::U1),  spelled("unsigned int16", TypeKind::U2),
    spelled("unsigned int32", TypeKind::U4), spelled("unsigned int64", TypeKind::U8),
    spelled("typedref", TypeKind::TypedRef), spelled("refany", TypeKind::TypedRef),
    spelled("wchar", TypeKind::Char),
};

bool is_float(TypeKind kind) { return kind == TypeKind::R4 || kind == TypeKind::R8; }

uint64_t bits_of(double value, TypeKind kind) {
  return kind == TypeKind::R8 ? std::bit_cast<uint64_t>(value)
                              : std::bit_cast<uint32_t>(static_cast<float>(value));
}

/// Bits of the right width are not touched, since a conversion would quieten a signalling NaN.
uint64_t convert(uint64_t bits, TypeKind from, TypeKind to) {
  if (from == TypeKind::R8) return to == from ? bits : bits_of(std::bit_cast<double>(bits), to);
  const auto narrow = static_cast<uint32_t>(bits);
  return to == from ? narrow : bits_of(std::bit_cast<float>(narrow), to);
}

double read_decimal(Cursor& in) {
  // monodis prints what printf does.
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (in.accept("inf")) return kInfinity;
  if (in.accept_phrase("- inf")) return -kInfinity;
  if (in.accept("nan")) return std::numeric_limits<double>::quiet_NaN();
  if (in.accept_phrase("- nan")) return -std::numeric_limits<double>::quiet_NaN();

  if (!in.at(TokenKind::Number)) in.fail_expected("a number");
  const std::string_view text = in.peek().text;
  double value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  if (result.ptr != text.data() + text.size()) {
    if (!in.at_integer()) in.fail_expected("a number");
    return static_cast<double>(in.read_integer(64));
  }
  in.take();
  // Only strtod says whether a number out of range rounds to zero or to infinity.
  return result.ec == std::errc{} ? value : std::strtod(std::string(text).c_str(), nullptr);
}

uint64_t read_float_bytes(Cursor& in, TypeKind kind) {
  const Token& start = in.peek();
  const cil::Bytes bytes = in.read_bytes();
  if (bytes.size() != 4 && bytes.size() != 8) in.fail(start, "a float takes 4 or 8 bytes");
  uint64_t bits = 0;
  for (size_t i = 0; i < bytes.size(); ++i) bits |= uint64_t{bytes[i]} << (8 * i);
  return convert(bits, bytes.size() == 4 ? TypeKind::R4 : TypeKind::R8, kind);
}

uint64_t read_parenthesised_scalar(Cursor& in, TypeKind kind) {
  const Cursor::Nesting nesting(in);
  in.expect("(");
  const uint64_t bits = read_scalar(in, kind);
  in.expect(")");
  return bits;
}

TypeKind read_scalar_kind(Cursor& in, std::string_view expected) {
  const Token& start = in.peek();
  const std::optional<TypeKind> kind = accept_builtin(in);
  if (!kind || scalar_size(*kind) == 0) in.fail_expected(start, expected);
  return *kind;
}

void read_data_item(Cursor& in, cil::Bytes& block) {
  const Token& start = in.peek();
  if (in.at("&")) in.fail_unsupported(start, "an address in .data");
  cil::Bytes item;
  size_t count = 1;
  if (in.accept("bytearray")) {
    item = in.read_bytes();
  } else if (in.accept_phrase("char * (") || in.accept_phrase("wchar * (")) {
    item = to_bytes(read_string_units(in));
    in.expect(")");
  } else {
    const TypeKind kind = read_scalar_kind(in, "a data item");
    append_little_endian(item, in.at("(") ? read_parenthesised_scalar(in, kind) : 0, scalar_size(kind));
    if (in.at("[")) count = in.read_index();
  }
  in.spend(start, count * item.size());
  for (size_t i = 0; i < count; ++i) append(block, item);
}

}  // namespace

std::optional<TypeKind> accept_builtin(Cursor& in) {
  const Keyword* keyword = in.accept_keyword(kBuiltins);
  return keyword == nullptr ? std::nullopt : std::optional(static_cast<TypeKind>(keyword->value));
}

size_t scalar_size(TypeKind kind) {
  switch (kind) {
    case TypeKind::Bool:
    case TypeKind::I1:
    case TypeKind::U1: return 1;
    case TypeKind::Char:
    case TypeKind::I2:
    case TypeKind::U2: return 2;
    case TypeKind::I4:
    case TypeKind::U4:
    case TypeKind::R4: return 4;
    case TypeKind::I8:
    case TypeKind::U8:
    case TypeKind::R8: return 8;
    default: return 0;
  }
}

uint64_t read_float(Cursor& in, TypeKind kind) {
  if (in.at("(")) return read_float_bytes(in, kind);
  if (in.accept("float32")) return convert(read_parenthesised_scalar(in, TypeKind::R4), TypeKind::R4, kind);
  if (in.accept("float64")) return convert(read_parenthesised_scalar(in, TypeKind::R8), TypeKind::R8, kind);
  return bits_of(read_decimal(in), kind);
}

uint64_t read_scalar(Cursor& in, TypeKind kind) {
  if (kind == TypeKind::Bool && in.accept("true")) return 1;
  if (kind == TypeKind::Bool && in.accept("false")) return 0;
  // Here an integer gives a float's bits, not its value (II.5.2).
  if (is_float(kind) && !in.at_integer()) return read_float(in, kind);
  return static_cast<uint64_t>(in.read_integer(8 * static_cast<unsigned>(scalar_size(kind))));
}

std::u16string read_string_units(Cursor& in) {
  const Token& start = in.peek();
  const std::string text = in.read_string();
  if (!cil::is_utf8(text))
    in.fail(start, "the octal escapes in this string are not UTF-8; write it as a bytearray");
  return cil::to_utf16(text);
}

std::u16string read_wide_string(Cursor& in) {
  return in.accept("bytearray") ? to_units(in.read_bytes()) : read_string_units(in);
}

std::optional<cil::Constant> accept_constant(Cursor& in) {
  if (!in.accept("=")) return std::nullopt;
  if (in.accept("nullref")) return cil::Constant{TypeKind::Class, cil::Bytes(4)};
  if (in.accept("bytearray")) return cil::Constant{TypeKind::String, in.read_bytes()};
  if (in.at(TokenKind::String)) return cil::Constant{TypeKind::String, to_bytes(read_string_units(in))};
  cil::Constant constant{.kind = read_scalar_kind(in, "a constant")};
  append_little_endian(constant.value, read_parenthesised_scalar(in, constant.kind),
                       scalar_size(constant.kind));
  return constant;
}

cil::Bytes read_data(Cursor& in) {
  cil::Bytes block;
  if (in.accept("{")) {
    in.read_list_until("}", [&] { read_data_item(in, block); });
  } else {
    read_data_item(in, block);
  }
  return block;
}

}  // namespace cilfuzz::formats::ilasm
