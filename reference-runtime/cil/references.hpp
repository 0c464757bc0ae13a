// Types, signatures and member references. All are symbolic, as in ILAsm text: they name what they mean
// and never point at a definition, so definitions can be added, moved and deleted freely.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reference-runtime/cil/ids.hpp"

namespace cilfuzz::cil {

/// Names are UTF-8.
struct TypeName {
  /// The name of an AssemblyReference. Empty for a type of this module, and for a nested type.
  std::string assembly;
  /// With its namespace, which ends at the last dot: "System.Collections.Generic.List`1".
  std::string name;
  std::optional<TypeNameId> enclosing;

  bool operator==(const TypeName&) const = default;
};

/// ECMA-335 II.23.2.13. Either list may be shorter than the rank.
struct ArrayShape {
  uint32_t rank = 0;
  std::vector<uint32_t> sizes;
  std::vector<int32_t> lower_bounds;

  bool operator==(const ArrayShape&) const = default;
};

/// Built by Module's functions, which leave the members that a kind does not use at their defaults.
///
/// Where metadata holds a bare token (an instruction's operand, a member's owner, a base type, a catch
/// type, a modifier), it does not record `class` or `valuetype`. There, Class and ValueType mean the same.
struct Type {
  TypeKind kind = TypeKind::Void;
  TypeNameId name{};  ///< Class and ValueType.
  /// What is pointed to, held, modified or pinned. For GenericInstance, the Class or ValueType.
  TypeId element{};
  TypeId modifier{};              ///< RequiredModifier and OptionalModifier.
  uint32_t number = 0;            ///< TypeParameter and MethodParameter.
  SignatureId signature{};        ///< FunctionPointer.
  std::vector<TypeId> arguments;  ///< GenericInstance.
  ArrayShape shape;               ///< Array.

  bool operator==(const Type&) const = default;
};

/// The values are those of ECMA-335 II.23.2.3, and 9 from its augments.
enum class CallingConvention : uint8_t { Default, C, StdCall, ThisCall, FastCall, VarArg, Unmanaged = 9 };

struct Signature {
  TypeId result{};
  std::vector<TypeId> parameters;  ///< Without `this`, unless `explicit_this`.
  bool has_this = false;
  bool explicit_this = false;
  CallingConvention convention = CallingConvention::Default;
  uint32_t generic_arity = 0;
  /// At a vararg call site, the index in `parameters` of the first extra argument.
  std::optional<uint32_t> sentinel;

  bool operator==(const Signature&) const = default;
};

struct MethodRef {
  TypeId owner{};  ///< Module::global_type() for a global method.
  std::string name;
  SignatureId signature{};             ///< As declared, in terms of `!n` and `!!n`.
  std::vector<TypeId> type_arguments;  ///< Of a generic method.

  bool operator==(const MethodRef&) const = default;
};

struct FieldRef {
  TypeId owner{};
  std::string name;
  TypeId type{};  ///< As declared, in terms of `!n`.

  bool operator==(const FieldRef&) const = default;
};

struct ReferenceHash {
  size_t operator()(const TypeName& name) const;
  size_t operator()(const Type& type) const;
  size_t operator()(const Signature& signature) const;
  size_t operator()(const MethodRef& method) const;
  size_t operator()(const FieldRef& field) const;
  size_t operator()(const std::u16string& text) const;
};

}  // namespace cilfuzz::cil
