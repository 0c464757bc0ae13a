// Names for messages, and the names by which the core library knows the built-in types.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::cil {

/// "int32" for I4.
std::string_view builtin_keyword(TypeKind kind);
/// "System.Int32" for I4.
std::string_view builtin_class_name(TypeKind kind);
std::optional<TypeKind> builtin_with_class_name(std::string_view name);

/// Whether an assembly is one of those that hold .NET's base classes: mscorlib, System.Runtime and the like.
bool is_core_assembly(std::string_view name);

// These read like ILAsm, but without quoting, assemblies or the words `class` and `valuetype`.
std::string describe(const Module& module, TypeNameId name);
std::string describe(const Module& module, TypeId type);
std::string describe(const Module& module, MethodRefId method);
std::string describe(const Module& module, FieldRefId field);

/// "IL_002a"
std::string offset_name(uint32_t offset);

}  // namespace cilfuzz::cil
