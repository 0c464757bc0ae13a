// What all the parts of one printed program share: its resolved types, their names in C#, and what the
// printing has found out so far.
#pragma once

#include <array>
#include <set>
#include <span>
#include <string>

#include "fuzzers/csharp/csharp.hpp"
#include "reference-runtime/cil/checks/members.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::csharp {

/// As the number of a function pointer type, which is otherwise a cil::CallingConvention.
inline constexpr uint32_t kSwiftPointer = 0x100;

using cil::TypeKind;
using cil::TypePtr;

/// Throws Unsupported: "C# has no " and so on.
[[noreturn]] void refuse(const std::string& reason);

/// The nearest name that C# accepts.
std::string identifier(std::string_view name);
using cilfuzz::join;
inline std::string join(std::span<const std::string> parts) { return join(parts, ", "); }

class Context {
 public:
  Context(const cil::Module& program, Spelling chosen);

  bool is_own(TypePtr type) const { return type->definition.module == &module; }
  TypePtr own_type(const cil::TypeDef& type) { return types.own_type({&module, &type}); }
  bool is_entry_point(const cil::MethodDef& method) const { return &method == entry_point_; }
  bool is_delegate(TypePtr type);
  bool has_attribute(const cil::CustomAttributes& attributes, std::string_view full_name) const;
  /// How many of the program's fields and methods have this name. If only one, nothing hides or overloads it.
  size_t count_named(const std::string& name) const;

  std::string name_of(TypePtr type);
  /// "<int, string>", or nothing.
  std::string type_arguments(std::span<const TypePtr> arguments);
  /// "ref int" or "int"
  std::string declared_as(TypePtr type);
  /// Without its namespace, enclosing type or generic parameters.
  std::string simple_name(const cil::TypeDef& type) const;
  std::string namespace_of(const cil::TypeDef& type) const;
  std::string member_name(TypePtr owner, std::string_view name) const;
  std::string method_name(TypePtr owner, const cil::MethodDef& method) const;
  /// The short name of a class of the library, whose namespace is then imported.
  std::string imported(std::string_view full_name);
  std::string unsafe_class() { return imported("System.Runtime.CompilerServices.Unsafe"); }

  void depart(std::string reason);

  const cil::Module& module;
  const Spelling spelling;

 private:
  const std::array<const cil::Module*, 1> libraries_;

 public:
  cil::TypeSystem types;
  cil::Members members;

  std::set<std::string> namespaces;
  std::vector<std::string> departures;

  /// These change how earlier parts are printed, so the program is printed again until they stay the same.
  struct Traits {
    bool is_unsafe = false;
    bool has_odd_bools = false;  ///< A bool may be neither 0 nor 1.

    bool operator==(const Traits&) const = default;
  } traits;

 private:
  std::string name_of_class(const cil::Module& scope, cil::TypeNameId name,
                            std::span<const TypePtr> arguments);
  std::string name_of_missing(TypePtr type);
  std::string name_of_array(TypePtr type);

  const cil::MethodDef* entry_point_ = nullptr;
  std::set<std::string> own_names_;
};

}  // namespace cilfuzz::csharp
