// Floats, strings and constants (ECMA-335 II.5.2, II.16.2), and the items of `.data` (II.16.3).
#pragma once

#include <optional>
#include <string>

#include "reference-runtime/cil/definitions.hpp"
#include "reference-runtime/formats/ilasm/read/cursor.hpp"

namespace cilfuzz::formats::ilasm {

/// `int32`, `unsigned int8`, `native int`, `string` and so on.
std::optional<cil::TypeKind> accept_builtin(Cursor& in);

/// The size of a bool, char, fixed-width integer or float, and 0 for any other kind.
size_t scalar_size(cil::TypeKind kind);

/// The bits of the operand of `ldc.r4` (R4) or `ldc.r8` (R8).
uint64_t read_float(Cursor& in, cil::TypeKind kind);

/// The bits of what stands between the parentheses of `int32(5)`, `bool(true)` or `float32(0x7F800000)`.
uint64_t read_scalar(Cursor& in, cil::TypeKind kind);

/// Literals joined by `+`, as UTF-16.
std::u16string read_string_units(Cursor& in);
/// A string, or a `bytearray` of UTF-16.
std::u16string read_wide_string(Cursor& in);

/// `= VALUE`, if it is there.
std::optional<cil::Constant> accept_constant(Cursor& in);

/// One item, or a list of them in braces.
cil::Bytes read_data(Cursor& in);

}  // namespace cilfuzz::formats::ilasm
