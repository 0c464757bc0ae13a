// Types with their names looked up, across a module and its libraries. This is as much of a class loader as
// checking needs: it lays nothing out and never fails. What cannot be found is "missing", and is trusted.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/stack_typing.hpp"
#include "reference-runtime/cil/verifier.hpp"

namespace cilfuzz::cil {

/// Cyclic or endlessly expanding inheritance is a load failure, not invalid CIL, so every walk has this
/// bound.
inline constexpr uint32_t kMaxInheritanceDepth = 256;

struct Definition {
  const Module* module = nullptr;
  const TypeDef* type = nullptr;

  explicit operator bool() const { return type != nullptr; }
  bool operator==(const Definition&) const = default;
};

struct ResolvedType;
/// Equal types are equal pointers. Modifiers and `pinned` are dropped.
using TypePtr = const ResolvedType*;

struct ResolvedType {
  /// A generic instance is a Class or ValueType with parts. A missing type is a Class.
  TypeKind kind = TypeKind::Void;
  Definition definition;     ///< Built-in types have one too, if there is a core library.
  std::string missing_name;  ///< Empty unless the type is missing.
  uint32_t number = 0;       ///< A generic parameter's number, an array's rank, or a calling convention.
  /// The element; or the generic arguments; or a function pointer's result, `this` if any, and parameters.
  std::vector<TypePtr> parts;

  // These follow from the members above.
  uint32_t serial = 0;
  bool is_open = false;        ///< It mentions a generic parameter.
  bool is_incomplete = false;  ///< It mentions a missing type.

  TypePtr element() const { return parts.front(); }
  bool is_missing() const { return !missing_name.empty(); }
  bool is_generic_parameter() const {
    return kind == TypeKind::TypeParameter || kind == TypeKind::MethodParameter;
  }
  bool is_array() const { return kind == TypeKind::Vector || kind == TypeKind::Array; }
  bool is_interface() const { return definition && definition.type->is_interface(); }
  bool is_reference() const {
    return kind == TypeKind::String || kind == TypeKind::Object || is_array() ||
           (kind == TypeKind::Class && !is_missing());
  }
  bool is_value_type() const { return kind == TypeKind::ValueType || (is_builtin(kind) && !is_reference()); }

  bool operator==(const ResolvedType& other) const;
};

std::string describe(TypePtr type);

/// What `!n` and `!!n` stand for. A parameter with no argument stays as it is.
struct GenericArguments {
  std::span<const TypePtr> of_type;
  std::span<const TypePtr> of_method;
};

GenericArguments arguments_of(TypePtr type);

class TypeSystem {
 public:
  TypeSystem(const Module& module, Libraries libraries);

  /// The module that is being checked.
  const Module& module() const { return *scopes_.front().module; }

  Definition find(const Module& scope, TypeNameId name);
  TypePtr resolve(const Module& scope, TypeId type, GenericArguments arguments = {});
  TypePtr resolve(TypeId type) { return resolve(module(), type); }
  TypePtr substitute(TypePtr type, GenericArguments arguments);

  TypePtr builtin(TypeKind kind);
  /// A class of the core library, such as "System.Array".
  TypePtr core_type(std::string_view name);
  bool is_core_type(TypePtr type, std::string_view name) const;
  /// A defined type as its own code sees it: instantiated over its own parameters.
  TypePtr own_type(Definition definition);
  TypePtr compose(TypeKind kind, std::vector<TypePtr> parts, uint32_t number = 0);
  TypePtr byref_to(TypePtr element) { return compose(TypeKind::ByRef, {element}); }

  /// Null for System.Object, an interface or a missing type.
  TypePtr base_of(TypePtr type);
  /// The integer type of an enum. Any other type is returned as it is.
  TypePtr underlying(TypePtr type);
  StackValue stack_value(TypePtr type);

 private:
  /// One module, with tables indexed by its ids that are filled on demand.
  struct Scope {
    const Module* module = nullptr;
    std::vector<const TypeDef*> definitions;
    std::vector<TypePtr> types;
  };
  struct Hash {
    size_t operator()(const ResolvedType& type) const;
  };

  Scope& scope_of(const Module& module);
  Definition find_in(const Module& module, const TypeName& name);
  Definition find_in_assembly(std::string_view assembly, const std::string& name);
  TypePtr import(const Module& scope, const Type& type);
  TypePtr import_name(const Module& scope, TypeNameId name);
  TypePtr defined_type(Definition definition);
  bool extends_core_type(Definition definition, std::string_view name);
  TypePtr with_parts(TypePtr type, std::vector<TypePtr> parts);
  TypePtr intern(ResolvedType type);

  std::vector<Scope> scopes_;
  const Module* core_ = nullptr;
  Pool<uint32_t, ResolvedType, Hash> pool_;
  std::array<TypePtr, index_of(TypeKind::TypedRef) + 1> builtins_{};
};

}  // namespace cilfuzz::cil
