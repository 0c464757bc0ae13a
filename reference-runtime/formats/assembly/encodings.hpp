// The constants of signatures, method bodies and flags that the reader and the writer share.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "reference-runtime/cil/ids.hpp"

namespace cilfuzz::formats {

/// The element type (ECMA-335 II.23.1.16) of each cil::TypeKind.
inline constexpr std::array<uint8_t, cil::index_of(cil::TypeKind::Pinned) + 1> kElementTypes{
    // clang-format off
    // Void, Bool, Char, I1,   U1,   I2,   U2,   I4,   U4,   I8,   U8,   R4,   R8,   I,    U
       0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0B, 0x0C, 0x0D, 0x18, 0x19,
    // String, Object, TypedRef, Class, ValueType, Pointer, ByRef, Vector, Array, GenericInstance
       0x0E,   0x1C,   0x16,     0x12,  0x11,      0x0F,    0x10,  0x1D,   0x14,  0x15,
    // TypeParameter, MethodParameter, FunctionPointer, RequiredModifier, OptionalModifier, Pinned
       0x13,          0x1E,            0x1B,            0x1F,             0x20,             0x45,
    // clang-format on
};

constexpr uint8_t element_type(cil::TypeKind kind) { return kElementTypes[cil::index_of(kind)]; }

constexpr std::optional<cil::TypeKind> kind_of_element(uint32_t element) {
  for (size_t i = 0; i < kElementTypes.size(); ++i) {
    if (kElementTypes[i] == element) return static_cast<cil::TypeKind>(i);
  }
  return std::nullopt;
}

/// The bytes that a number takes; 0 for any other type, and for one whose size depends on the target.
constexpr size_t number_size(cil::TypeKind kind) {
  using enum cil::TypeKind;
  if (kind == Bool || kind == I1 || kind == U1) return 1;
  if (kind == Char || kind == I2 || kind == U2) return 2;
  if (kind == I4 || kind == U4 || kind == R4) return 4;
  return kind == I8 || kind == U8 || kind == R8 ? 8 : 0;
}

/// II.23.2
namespace signature_byte {
inline constexpr uint8_t kKindMask = 0xF, kField = 0x6, kLocals = 0x7, kProperty = 0x8, kInstantiation = 0xA;
inline constexpr uint8_t kGeneric = 0x10, kHasThis = 0x20, kExplicitThis = 0x40;
inline constexpr uint8_t kSentinel = 0x41;
}  // namespace signature_byte

/// II.25.4.1 to II.25.4.4
namespace body_header {
inline constexpr uint32_t kFormatMask = 0x3, kTiny = 0x2, kFat = 0x3, kMoreSections = 0x8, kInitLocals = 0x10;
inline constexpr uint32_t kFatSize = 12, kTinyMaxStack = 8, kTinyMaxCodeSize = 63;
}  // namespace body_header

/// II.25.4.5 and II.25.4.6
namespace body_section {
inline constexpr uint32_t kClauses = 0x1, kFat = 0x40, kMoreSections = 0x80;
inline constexpr uint32_t kHeaderSize = 4, kSmallClauseSize = 12, kFatClauseSize = 24;
/// The flags of each cil::ClauseKind.
inline constexpr std::array<uint32_t, 4> kClauseFlags{0, 1, 2, 4};
}  // namespace body_section

/// The bits that only say "has a row in another table". The model leaves them clear.
namespace implied_flags {
inline constexpr uint32_t kFieldHasRva = 0x100, kFieldHasMarshal = 0x1000, kFieldHasDefault = 0x8000;
inline constexpr uint32_t kParameterHasDefault = 0x1000, kParameterHasMarshal = 0x2000;
inline constexpr uint32_t kPropertyHasDefault = 0x1000;
}  // namespace implied_flags

}  // namespace cilfuzz::formats
