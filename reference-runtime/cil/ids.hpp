// Strongly typed indices into the pools of one Module, and the kinds of type that a signature can name.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cilfuzz::cil {

enum class TypeNameId : uint32_t {};
enum class TypeId : uint32_t {};
enum class SignatureId : uint32_t {};
enum class MethodRefId : uint32_t {};
enum class FieldRefId : uint32_t {};
enum class StringId : uint32_t {};
enum class DataId : uint32_t {};

/// A position in one method body. It stays with its instruction as the code around it is edited.
enum class Label : uint32_t {};
/// An index into one method body's switch tables.
enum class SwitchId : uint32_t {};

template <class Id>
constexpr size_t index_of(Id id) {
  return static_cast<size_t>(id);
}

/// The forms of ECMA-335 II.23.1.16. Those up to TypedRef are complete by themselves.
enum class TypeKind : uint8_t {
  // clang-format off
  Void, Bool, Char, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8, I, U, String, Object, TypedRef,
  // clang-format on
  Class,
  ValueType,
  Pointer,
  ByRef,
  Vector,  ///< A single-dimensional array with lower bound zero.
  Array,
  GenericInstance,
  TypeParameter,    ///< `!n`
  MethodParameter,  ///< `!!n`
  FunctionPointer,
  RequiredModifier,
  OptionalModifier,
  Pinned,
};

constexpr bool is_builtin(TypeKind kind) { return kind <= TypeKind::TypedRef; }

/// A built-in type has the same id in every module.
constexpr TypeId builtin(TypeKind kind) { return TypeId{static_cast<uint32_t>(kind)}; }

}  // namespace cilfuzz::cil
