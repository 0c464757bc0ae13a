// What a module defines: types and their members (ECMA-335 II.10 to II.21), as plain editable values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reference-runtime/cil/flags.hpp"
#include "reference-runtime/cil/method_body.hpp"

namespace cilfuzz::cil {

using Bytes = std::vector<uint8_t>;

struct CustomAttribute {
  MethodRefId constructor{};
  Bytes value;  ///< The blob of II.23.3.
};
using CustomAttributes = std::vector<CustomAttribute>;

/// II.22.9. The value is little-endian; a String is UTF-16, and Class is the null reference.
struct Constant {
  TypeKind kind = TypeKind::I4;
  Bytes value;
};

/// II.22.11
struct SecurityDeclaration {
  uint16_t action = 0;
  Bytes permission_set;
};

struct GenericParameter {
  std::string name;
  uint32_t flags = 0;
  std::vector<TypeId> constraints;
  CustomAttributes attributes;
};

struct FieldDef {
  std::string name;
  TypeId type{};
  uint32_t flags = 0;
  std::optional<uint32_t> offset;  ///< In a type with explicit layout.
  std::optional<Constant> constant;
  std::optional<DataId> data;  ///< The block at which a static field is mapped (II.16.3).
  Bytes marshal;               ///< The blob of II.23.4, or empty.
  CustomAttributes attributes;

  bool is_static() const { return (flags & field_flags::kStatic) != 0; }
};

struct ParameterDef {
  std::string name;
  uint32_t flags = 0;
  std::optional<Constant> constant;
  Bytes marshal;
  CustomAttributes attributes;
};

/// II.22.22
struct PInvoke {
  std::string library;
  std::string entry_point;
  uint32_t flags = 0;
};

struct MethodDef {
  std::string name;
  SignatureId signature{};
  uint32_t flags = 0;
  uint32_t implementation = 0;  ///< impl_flags
  /// Parallel to the signature's parameters, but may be shorter: those left out have no name.
  std::vector<ParameterDef> parameters;
  ParameterDef result;
  std::vector<GenericParameter> generic_parameters;
  std::optional<MethodBody> body;
  std::optional<PInvoke> pinvoke;
  std::vector<SecurityDeclaration> security;
  CustomAttributes attributes;

  bool is_static() const { return (flags & method_flags::kStatic) != 0; }
  bool is_virtual() const { return (flags & method_flags::kVirtual) != 0; }
  bool is_abstract() const { return (flags & method_flags::kAbstract) != 0; }
};

/// The values are those of II.23.1.12.
enum class AccessorKind : uint8_t {
  Set = 0x1,
  Get = 0x2,
  Other = 0x4,
  Add = 0x8,
  Remove = 0x10,
  Fire = 0x20
};

struct Accessor {
  AccessorKind kind = AccessorKind::Other;
  MethodRefId method{};
};

struct PropertyDef {
  std::string name;
  SignatureId signature{};
  uint32_t flags = 0;
  std::optional<Constant> constant;
  std::vector<Accessor> accessors;
  CustomAttributes attributes;
};

struct EventDef {
  std::string name;
  std::optional<TypeId> type;
  uint32_t flags = 0;
  std::vector<Accessor> accessors;
  CustomAttributes attributes;
};

struct InterfaceImplementation {
  TypeId type{};
  CustomAttributes attributes;
};

/// `.override` (II.22.27): `body` implements the virtual method `declaration`.
struct MethodOverride {
  MethodRefId declaration{};
  MethodRefId body{};
};

struct TypeDef {
  TypeNameId name{};  ///< Also says which type, if any, encloses this one.
  uint32_t flags = 0;
  std::optional<TypeId> base;
  std::vector<InterfaceImplementation> interfaces;
  std::vector<GenericParameter> generic_parameters;
  std::vector<FieldDef> fields;
  std::vector<MethodDef> methods;
  std::vector<MethodOverride> overrides;
  std::vector<PropertyDef> properties;
  std::vector<EventDef> events;
  uint32_t packing = 0;  ///< `.pack`, or 0.
  uint32_t size = 0;     ///< `.size`, or 0.
  std::vector<SecurityDeclaration> security;
  CustomAttributes attributes;

  bool is_interface() const { return (flags & type_flags::kInterface) != 0; }
};

}  // namespace cilfuzz::cil
