// The operand-type tables of ECMA-335 III.1.5 and III.1.6, widened to what .NET accepts in unverifiable code.
//
// Two rules tell an engine how to run every mixture that is accepted here. Integers and pointers convert by
// width: an Int32 is sign-extended to the wider kind, a wider kind is truncated to Int32, and the others keep
// their bits. Floats convert to the width that is wanted.
#pragma once

#include <optional>
#include <string_view>

#include "reference-runtime/cil/stack_typing.hpp"

namespace cilfuzz::cil {

/// "native int" for NativeInt.
std::string_view describe(StackKind kind);

/// What a value of a built-in type is on the stack. Not for Void, nor for TypedRef, which is a struct.
constexpr StackKind stack_kind_of(TypeKind type) {
  switch (type) {
    case TypeKind::I8:
    case TypeKind::U8: return StackKind::Int64;
    case TypeKind::R4: return StackKind::Float32;
    case TypeKind::R8: return StackKind::Float64;
    case TypeKind::I:
    case TypeKind::U: return StackKind::NativeInt;
    case TypeKind::String:
    case TypeKind::Object: return StackKind::Object;
    default: return StackKind::Int32;
  }
}

/// A set of kinds. Unknown is in every set.
class KindSet {
 public:
  constexpr KindSet(std::initializer_list<StackKind> kinds) {
    for (const StackKind kind : kinds) bits_ |= bit(kind);
  }
  constexpr bool contains(StackKind kind) const { return (bits_ & bit(kind)) != 0; }
  constexpr KindSet operator|(KindSet other) const {
    other.bits_ |= bits_;
    return other;
  }

 private:
  static constexpr uint32_t bit(StackKind kind) { return 1U << index_of(kind); }
  uint32_t bits_ = bit(StackKind::Unknown);
};

inline constexpr KindSet kObjects{StackKind::Object};
inline constexpr KindSet kFloats{StackKind::Float32, StackKind::Float64};
/// Array indices and lengths, shift counts, block sizes and the operand of `switch`.
inline constexpr KindSet kCounts{StackKind::Int32, StackKind::NativeInt};
inline constexpr KindSet kIntegers = kCounts | KindSet{StackKind::Int64};
inline constexpr KindSet kNumbers = kIntegers | kFloats;
inline constexpr KindSet kAddresses = kIntegers | KindSet{StackKind::ByRef};
/// What can be `this`, have a field, or be tested by `brtrue`.
inline constexpr KindSet kAddressesAndObjects = kAddresses | kObjects;

/// The result of arithmetic, a bitwise operation or a shift, or nothing if the operands are invalid.
std::optional<StackKind> binary_result(Operation operation, StackKind left, StackKind right);

/// Whether a comparison or a two-operand branch is valid.
bool are_comparable(StackKind left, StackKind right);

/// The operands of a conversion to `target`. A ByRef or an Object converts as a NativeInt does.
KindSet convertible_to(TypeKind target);

/// Whether a value may be stored in, passed as or returned as `target`. stack_typing.hpp has the table.
bool is_storable(StackValue value, StackValue target);

/// The value in one stack slot where two paths join, or nothing if they may not.
std::optional<StackValue> merge(StackValue left, StackValue right);

}  // namespace cilfuzz::cil
