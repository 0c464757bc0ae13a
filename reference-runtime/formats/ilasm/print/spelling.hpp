// How names, literals and flags are spelled, such that every assembler reads back the same thing.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "reference-runtime/cil/definitions.hpp"
#include "reference-runtime/formats/ilasm/keywords.hpp"

namespace cilfuzz::formats::ilasm {

/// The name of a field, a variable or a label, in quotes if it needs them.
std::string spell_identifier(std::string_view name);
/// The name of a type, a member or an assembly, where a dot needs no quotes.
std::string spell_name(std::string_view name);
std::string spell_quoted(std::string_view name);
std::string spell_string(std::string_view text);
/// A string literal, or a `bytearray` for what no literal can hold.
std::string spell_wide_string(std::u16string_view text);

/// "01 AB", with a line break after every so many.
std::string spell_hexadecimal(std::span<const uint8_t> bytes);
/// "(01 AB)"
std::string spell_bytes(std::span<const uint8_t> bytes);

/// The operand of `ldc.r4` (R4) or `ldc.r8` (R8).
std::string spell_float(uint64_t bits, cil::TypeKind kind);
/// " = int32(5)", or nothing.
std::string spell_constant(const std::optional<cil::Constant>& constant);

/// Each word has a space after it. Those that stand for zero are left out.
std::string spell_flags(Keywords table, uint32_t flags);

}  // namespace cilfuzz::formats::ilasm
