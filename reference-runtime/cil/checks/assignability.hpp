// The relations between types of ECMA-335 I.8.7, as seen from inside one method, whose generic constraints
// are all that is known of `!n` and `!!n`. A relation holds whenever a missing type makes it undecidable.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "reference-runtime/cil/checks/type_system.hpp"

namespace cilfuzz::cil {

class Assignability {
 public:
  Assignability(TypeSystem& types, const TypeDef& owner, const MethodDef& method)
      : types_(types), owner_(owner), method_(method) {}

  /// Forgets enums and signedness: bool, uint8 and int8 are all int8.
  TypePtr verification_type(TypePtr type);
  /// As on the stack: every small integer is int32, and every float is float64.
  TypePtr intermediate_type(TypePtr type);
  /// Whether managed pointers to the two types are interchangeable (pointer-element-compatible-with).
  bool is_same_location(TypePtr left, TypePtr right);

  /// Whether an object of type `from`, boxed if need be, is also a `to`.
  bool is_subtype(TypePtr from, TypePtr to) { return is_subtype(from, to, 0); }
  /// Whether the bits of a `from` can be read as a `to`: the same location type, or a more derived reference.
  bool is_compatible(TypePtr from, TypePtr to);
  /// The closest supertype of two objects (III.1.8.1.3).
  TypePtr common_supertype(TypePtr left, TypePtr right);

  /// `type` itself, and then its base classes, interfaces and constraints, nearest first.
  const std::vector<TypePtr>& supertypes(TypePtr type);
  /// True also of a generic parameter that is constrained to be a class.
  bool is_reference(TypePtr type);

  /// The first generic argument, at any depth, that breaks a constraint (II.9.11); or null.
  TypePtr find_unfit_argument(TypePtr type);
  TypePtr find_unfit_argument(const Module& scope, const std::vector<GenericParameter>& parameters,
                              std::span<const TypePtr> given, GenericArguments arguments);

 private:
  bool is_subtype(TypePtr from, TypePtr to, uint32_t depth);
  bool is_variant_of(TypePtr from, TypePtr to, uint32_t depth);
  bool is_reference_subtype(TypePtr from, TypePtr to, uint32_t depth);
  bool is_element_compatible(TypePtr from, TypePtr to, uint32_t depth);
  bool is_list_of_elements(TypePtr vector, TypePtr to, uint32_t depth);
  std::vector<TypePtr> direct_supertypes(TypePtr type);
  bool meets_special_constraints(TypePtr type, uint32_t flags);
  bool has_default_constructor(TypePtr type);
  const GenericParameter* declaration_of(TypePtr parameter) const;

  TypeSystem& types_;
  const TypeDef& owner_;
  const MethodDef& method_;
  std::unordered_map<TypePtr, std::vector<TypePtr>> supertypes_;
  uint32_t variance_steps_ = 0;
};

}  // namespace cilfuzz::cil
