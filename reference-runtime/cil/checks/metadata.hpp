// The rules of ECMA-335 Partition II without which a module has no meaning. Faults that a runtime reports
// only when a type is first used, as a TypeLoadException, are not among them: such a program must still run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reference-runtime/cil/checks/members.hpp"
#include "reference-runtime/cil/code_shape.hpp"

namespace cilfuzz::cil {

// Some rules that a runtime reports with an exception other than InvalidProgramException.
inline constexpr Rule kUndefinedType{"undefined-type", "II.7.3"};
inline constexpr Rule kUndefinedMethod{"undefined-method", "II.22.25"};
inline constexpr Rule kUndefinedField{"undefined-field", "II.22.25"};
inline constexpr Rule kGenericParameter{"generic-parameter-number", "II.9.7"};
inline constexpr Rule kGenericArity{"generic-arity", "II.9.4"};

/// Each function returns the first fault that it finds.
class MetadataChecker {
 public:
  using Result = std::optional<Fault>;

  MetadataChecker(TypeSystem& types, Members& members);

  /// Everything about a type but its methods, and those that it names with `.override`.
  Result check_type(const TypeDef& type);
  Result check_overridden(const TypeDef& type);
  /// Everything about a method but its body.
  Result check_method(const TypeDef& owner, const MethodDef& method);
  Result check_body(const TypeDef& owner, const MethodDef& method);
  Result check_entry_point(MethodRefId entry_point);
  Result check_attributes(const CustomAttributes& attributes);

 private:
  /// How many generic parameters are in scope, or how many a type needs there to be.
  struct Arity {
    uint64_t of_type = 0;
    uint64_t of_method = 0;
  };

  Result check_duplicates(const TypeDef& type);
  Result check_fields(const TypeDef& type, Arity scope);
  Result check_member_references(const TypeDef& type, Arity scope);
  Result check_constraints(const std::vector<GenericParameter>& parameters, Arity scope);
  Result check_operand(const Instruction& instruction, Arity scope);

  Result check(TypeId type, Arity scope);
  Result check_variable(TypeId type, Arity scope);
  Result check(SignatureId signature, Arity scope);
  Result check(MethodRefId method, Arity scope);
  Result check(FieldRefId field, Arity scope);
  Result check_defined(TypeNameId name);
  Result measure(TypeId type, Arity& needed);
  uint64_t arity_of_owner(TypeId owner);

  TypeSystem& types_;
  Members& members_;
  const Module& module_;
  std::vector<std::optional<Arity>> needs_;  // By TypeId, for the types that are known to be defined.
  std::vector<bool> is_sound_method_;        // By MethodRefId: what no scope can change has been checked.
};

}  // namespace cilfuzz::cil
