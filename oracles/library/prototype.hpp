// A call of a pure library method, in terms that no module owns.
#pragma once

#include <vector>

#include "oracles/library/datum.hpp"

namespace cilfuzz::library {

inline constexpr Datum kNothing{.lane = TypeKind::Void};

struct Prototype {
  enum class Linkage : uint8_t {
    Static,
    Instance,     ///< The first operand is `this`, which is passed by reference and not changed.
    Constructor,  ///< For `newobj`.
  };

  std::string owner;  ///< Without type arguments: "System.Runtime.Intrinsics.X86.Sse2/X64".
  std::string name;
  Area area = Area::Maths;  ///< Of the owner.
  Linkage linkage = Linkage::Static;
  std::vector<Datum> class_arguments;
  std::vector<Datum> method_arguments;
  std::vector<Datum> operands;
  Datum result;  ///< A method that takes a pointer may give kNothing.

  bool has_floats() const;
  /// If it takes a pointer: a vector that covers all that it reads and writes there, unless it gathers.
  std::optional<Datum> window() const;
};

/// None unless the method's class is pure, and it takes and gives nothing but data.
std::optional<Prototype> prototype_of(const cil::Module& module, const cil::MethodRef& method);

/// What a Lender finds the method by: "OWNER|NAME|TYPE ARGUMENTS|RESULT AND OPERANDS", with spaces in the
/// lists.
std::string reflection_name(const Prototype& prototype);

/// With the type arguments of the method and of its class put in.
cil::Signature instantiated_signature(cil::Module& module, const cil::MethodRef& method);

/// The name of a method's class, without type arguments.
std::string owner_name(const cil::Module& module, cil::TypeId owner);

/// The same for a reference and for the definition that it means, whatever their modules and type arguments.
std::string declaration_key(const cil::Module& module, std::string_view owner, std::string_view name,
                            cil::SignatureId signature);

}  // namespace cilfuzz::library
