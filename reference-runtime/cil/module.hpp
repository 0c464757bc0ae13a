// The one program model. Every file format, the generator and every engine produce or consume a Module.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference-runtime/cil/definitions.hpp"
#include "reference-runtime/cil/manifest.hpp"
#include "reference-runtime/cil/pool.hpp"
#include "reference-runtime/cil/references.hpp"

namespace cilfuzz::cil {

inline constexpr std::string_view kGlobalTypeName = "<Module>";

/// A value: copy it, and edit the definitions in place. References live in pools that only grow. An entry
/// that no definition uses is harmless, and is never written to a file.
class Module {
 public:
  /// Starts with the built-in types and the global type.
  Module();

  std::string name;
  std::optional<AssemblyDef> assembly;
  std::vector<AssemblyName> assembly_references;
  std::vector<std::string> module_references;
  /// The first is `<Module>`, which holds global fields and methods. A nested type follows its enclosing one,
  /// though not always directly.
  std::vector<TypeDef> types;
  std::vector<DataBlock> data;
  std::vector<ExportedType> exported_types;
  std::vector<Resource> resources;
  std::optional<MethodRefId> entry_point;
  CustomAttributes attributes;

  TypeNameId intern(TypeName value) { return type_names_.intern(std::move(value)); }
  TypeId intern(Type value) { return type_pool_.intern(std::move(value)); }
  SignatureId intern(Signature value) { return signatures_.intern(std::move(value)); }
  MethodRefId intern(MethodRef value) { return method_refs_.intern(std::move(value)); }
  FieldRefId intern(FieldRef value) { return field_refs_.intern(std::move(value)); }
  StringId intern(std::u16string value) { return strings_.intern(std::move(value)); }

  const TypeName& operator[](TypeNameId id) const { return type_names_[id]; }
  const Type& operator[](TypeId id) const { return type_pool_[id]; }
  const Signature& operator[](SignatureId id) const { return signatures_[id]; }
  const MethodRef& operator[](MethodRefId id) const { return method_refs_[id]; }
  const FieldRef& operator[](FieldRefId id) const { return field_refs_[id]; }
  const std::u16string& operator[](StringId id) const { return strings_[id]; }

  std::optional<TypeNameId> find(const TypeName& value) const { return type_names_.find(value); }

  /// Ids count from zero, so these size a table that is indexed by id.
  size_t type_name_count() const { return type_names_.size(); }
  size_t type_count() const { return type_pool_.size(); }
  size_t signature_count() const { return signatures_.size(); }
  size_t method_ref_count() const { return method_refs_.size(); }
  size_t field_ref_count() const { return field_refs_.size(); }
  size_t string_count() const { return strings_.size(); }

  /// The owner in a reference to a global field or method.
  static constexpr TypeId global_type() { return TypeId{index_of(TypeKind::TypedRef) + 1}; }
  TypeId class_type(TypeNameId type_name) { return intern(Type{.kind = TypeKind::Class, .name = type_name}); }
  TypeId value_type(TypeNameId type_name) {
    return intern(Type{.kind = TypeKind::ValueType, .name = type_name});
  }
  TypeId pointer_to(TypeId element) { return intern(Type{.kind = TypeKind::Pointer, .element = element}); }
  TypeId byref_to(TypeId element) { return intern(Type{.kind = TypeKind::ByRef, .element = element}); }
  TypeId vector_of(TypeId element) { return intern(Type{.kind = TypeKind::Vector, .element = element}); }
  TypeId pinned(TypeId element) { return intern(Type{.kind = TypeKind::Pinned, .element = element}); }
  TypeId type_parameter(uint32_t number) {
    return intern(Type{.kind = TypeKind::TypeParameter, .number = number});
  }
  TypeId method_parameter(uint32_t number) {
    return intern(Type{.kind = TypeKind::MethodParameter, .number = number});
  }
  TypeId function_pointer(SignatureId id) {
    return intern(Type{.kind = TypeKind::FunctionPointer, .signature = id});
  }
  TypeId array_of(TypeId element, ArrayShape shape);
  TypeId instance_of(TypeId generic_type, std::vector<TypeId> arguments);
  TypeId modified(TypeId element, TypeKind required_or_optional, TypeId modifier);

  /// The type beneath any modifiers and `pinned`.
  TypeId unmodified(TypeId type) const;

  /// The definition of a type of this module, or null. A linear search: index the types to look up many.
  const TypeDef* find_type(TypeNameId type_name) const;
  TypeDef* find_type(TypeNameId type_name);

 private:
  Pool<TypeNameId, TypeName, ReferenceHash> type_names_;
  Pool<TypeId, Type, ReferenceHash> type_pool_;
  Pool<SignatureId, Signature, ReferenceHash> signatures_;
  Pool<MethodRefId, MethodRef, ReferenceHash> method_refs_;
  Pool<FieldRefId, FieldRef, ReferenceHash> field_refs_;
  Pool<StringId, std::u16string, ReferenceHash> strings_;
};

}  // namespace cilfuzz::cil
