#include "reference-runtime/cil/checks/assignability.hpp"

#include <algorithm>
#include <array>

namespace cilfuzz::cil {
namespace {

/// Subtyping with variance is undecidable in general, so one question may take only so many steps.
constexpr uint32_t kMaxVarianceDepth = 32;
constexpr uint32_t kMaxVarianceSteps = 10'000;

TypeKind without_sign(TypeKind kind) {
  switch (kind) {
    case TypeKind::U1: return TypeKind::I1;
    case TypeKind::U2: return TypeKind::I2;
    case TypeKind::U4: return TypeKind::I4;
    case TypeKind::U8: return TypeKind::I8;
    case TypeKind::U: return TypeKind::I;
    default: return kind;
  }
}

bool have_same_shape(TypePtr left, TypePtr right) {
  return left->kind == right->kind && left->number == right->number &&
         left->definition == right->definition && left->parts.size() == right->parts.size();
}

}  // namespace

TypePtr Assignability::verification_type(TypePtr type) {
  type = types_.underlying(type);
  if (type->kind == TypeKind::Bool) return types_.builtin(TypeKind::I1);
  if (type->kind == TypeKind::Char) return types_.builtin(TypeKind::I2);
  return is_builtin(type->kind) ? types_.builtin(without_sign(type->kind)) : type;
}

TypePtr Assignability::intermediate_type(TypePtr type) {
  type = verification_type(type);
  if (type->kind == TypeKind::I1 || type->kind == TypeKind::I2) return types_.builtin(TypeKind::I4);
  return type->kind == TypeKind::R4 ? types_.builtin(TypeKind::R8) : type;
}

bool Assignability::is_same_location(TypePtr left, TypePtr right) {
  return left->is_missing() || right->is_missing() || verification_type(left) == verification_type(right);
}

bool Assignability::is_compatible(TypePtr from, TypePtr to) {
  return is_same_location(from, to) || (from->is_reference() && to->is_reference() && is_subtype(from, to));
}

const GenericParameter* Assignability::declaration_of(TypePtr parameter) const {
  if (!parameter->is_generic_parameter()) return nullptr;
  const auto& declared =
      parameter->kind == TypeKind::TypeParameter ? owner_.generic_parameters : method_.generic_parameters;
  return parameter->number < declared.size() ? &declared[parameter->number] : nullptr;
}

std::vector<TypePtr> Assignability::direct_supertypes(TypePtr type) {
  std::vector<TypePtr> direct;
  if (const GenericParameter* parameter = declaration_of(type)) {
    for (const TypeId constraint : parameter->constraints) direct.push_back(types_.resolve(constraint));
    if ((parameter->flags & generic_flags::kValueType) != 0)
      direct.push_back(types_.core_type("System.ValueType"));
  }
  if (const TypePtr base = types_.base_of(type)) direct.push_back(base);
  if (type->definition) {
    for (const InterfaceImplementation& implemented : type->definition.type->interfaces) {
      direct.push_back(types_.resolve(*type->definition.module, implemented.type, arguments_of(type)));
    }
  }
  return direct;
}

const std::vector<TypePtr>& Assignability::supertypes(TypePtr type) {
  std::vector<TypePtr>& all = supertypes_[type];
  if (!all.empty()) return all;
  all.push_back(type);
  for (size_t next = 0; next < all.size() && next < kMaxInheritanceDepth; ++next) {
    for (const TypePtr direct : direct_supertypes(all[next])) {
      if (std::find(all.begin(), all.end(), direct) == all.end()) all.push_back(direct);
    }
  }
  return all;
}

bool Assignability::is_reference(TypePtr type) {
  const GenericParameter* parameter = declaration_of(type);
  if (parameter == nullptr) return type->is_reference() || type->is_missing();
  if ((parameter->flags & generic_flags::kReferenceType) != 0) return true;
  const std::vector<TypePtr>& bounds = supertypes(type);
  return std::any_of(bounds.begin(), bounds.end(), [&](TypePtr bound) {
    return bound->is_reference() && !bound->is_interface() && bound->kind != TypeKind::Object &&
           !types_.is_core_type(bound, "System.ValueType") && !types_.is_core_type(bound, "System.Enum");
  });
}

bool Assignability::is_subtype(TypePtr from, TypePtr to, uint32_t depth) {
  if (from == to || to->kind == TypeKind::Object) return true;
  variance_steps_ = depth == 0 ? 0 : variance_steps_ + 1;
  if (depth > kMaxVarianceDepth || variance_steps_ > kMaxVarianceSteps) return false;
  if (to->is_missing()) return true;
  for (const TypePtr candidate : supertypes(from)) {
    if (candidate == to || is_variant_of(candidate, to, depth + 1) ||
        is_list_of_elements(candidate, to, depth + 1)) {
      return true;
    }
    // A type of another assembly cannot derive from one of this module.
    if (candidate->is_missing() && to->definition.module != &types_.module()) return true;
  }
  return false;
}

bool Assignability::is_reference_subtype(TypePtr from, TypePtr to, uint32_t depth) {
  return from == to || (is_reference(from) && is_subtype(from, to, depth));
}

bool Assignability::is_variant_of(TypePtr from, TypePtr to, uint32_t depth) {
  if (!have_same_shape(from, to) || from->parts.empty()) return false;
  if (from->is_array()) return is_element_compatible(from->element(), to->element(), depth);
  if (!from->definition) return false;
  const std::vector<GenericParameter>& parameters = from->definition.type->generic_parameters;
  for (size_t i = 0; i < from->parts.size(); ++i) {
    const uint32_t variance = i < parameters.size() ? parameters[i].flags & generic_flags::kVarianceMask : 0;
    const bool fits = variance == generic_flags::kCovariant
                          ? is_reference_subtype(from->parts[i], to->parts[i], depth)
                      : variance == generic_flags::kContravariant
                          ? is_reference_subtype(to->parts[i], from->parts[i], depth)
                          : from->parts[i] == to->parts[i];
    if (!fits) return false;
  }
  return true;
}

/// array-element-compatible-with (I.8.7.1). Unlike a managed pointer, it keeps bool and char apart.
bool Assignability::is_element_compatible(TypePtr from, TypePtr to, uint32_t depth) {
  const TypeKind reduced = without_sign(types_.underlying(from)->kind);
  if (is_builtin(reduced) && reduced == without_sign(types_.underlying(to)->kind)) return true;
  return is_reference_subtype(from, to, depth);
}

bool Assignability::is_list_of_elements(TypePtr vector, TypePtr to, uint32_t depth) {
  static constexpr std::array<std::string_view, 5> kInterfaces{
      "System.Collections.Generic.IList`1", "System.Collections.Generic.ICollection`1",
      "System.Collections.Generic.IEnumerable`1", "System.Collections.Generic.IReadOnlyList`1",
      "System.Collections.Generic.IReadOnlyCollection`1"};
  return vector->kind == TypeKind::Vector && to->parts.size() == 1 &&
         std::any_of(kInterfaces.begin(), kInterfaces.end(),
                     [&](std::string_view name) { return types_.is_core_type(to, name); }) &&
         is_element_compatible(vector->element(), to->element(), depth);
}

TypePtr Assignability::common_supertype(TypePtr left, TypePtr right) {
  if (left->is_array() && have_same_shape(left, right) && left->element()->is_reference() &&
      right->element()->is_reference()) {
    return types_.compose(left->kind, {common_supertype(left->element(), right->element())}, left->number);
  }
  TypePtr shared_interface = nullptr;
  for (const TypePtr candidate : supertypes(left)) {
    if (candidate->is_missing()) return candidate;
    if (!candidate->is_reference() || candidate->kind == TypeKind::Object || !is_subtype(right, candidate))
      continue;
    if (!candidate->is_interface()) return candidate;
    if (shared_interface == nullptr) shared_interface = candidate;
  }
  return shared_interface != nullptr ? shared_interface : types_.builtin(TypeKind::Object);
}

TypePtr Assignability::find_unfit_argument(TypePtr type) {
  if (type->definition) {
    return find_unfit_argument(*type->definition.module, type->definition.type->generic_parameters,
                               type->parts, arguments_of(type));
  }
  return type->parts.size() == 1 ? find_unfit_argument(type->element()) : nullptr;
}

TypePtr Assignability::find_unfit_argument(const Module& scope,
                                           const std::vector<GenericParameter>& parameters,
                                           std::span<const TypePtr> given, GenericArguments arguments) {
  for (size_t i = 0; i < given.size(); ++i) {
    if (const TypePtr inner = find_unfit_argument(given[i])) return inner;
    if (i >= parameters.size() || !meets_special_constraints(given[i], parameters[i].flags)) return given[i];
    for (const TypeId constraint : parameters[i].constraints) {
      if (!is_subtype(given[i], types_.resolve(scope, constraint, arguments))) return given[i];
    }
  }
  return nullptr;
}

bool Assignability::meets_special_constraints(TypePtr type, uint32_t flags) {
  if (type->is_missing()) return true;
  if (type->kind == TypeKind::Void || type->kind == TypeKind::ByRef || type->kind == TypeKind::Pointer)
    return false;
  const GenericParameter* parameter = declaration_of(type);
  const bool is_value =
      parameter != nullptr ? (parameter->flags & generic_flags::kValueType) != 0 : type->is_value_type();
  if ((flags & generic_flags::kReferenceType) != 0 && !is_reference(type)) return false;
  if ((flags & generic_flags::kValueType) != 0 &&
      (!is_value || types_.is_core_type(type, "System.Nullable`1"))) {
    return false;
  }
  return (flags & generic_flags::kDefaultConstructor) == 0 || is_value || has_default_constructor(type);
}

bool Assignability::has_default_constructor(TypePtr type) {
  if (const GenericParameter* parameter = declaration_of(type)) {
    return (parameter->flags & generic_flags::kDefaultConstructor) != 0;
  }
  if (!type->definition) return type->kind == TypeKind::Object;
  const Definition& definition = type->definition;
  const std::vector<MethodDef>& methods = definition.type->methods;
  return (definition.type->flags & type_flags::kAbstract) == 0 &&
         std::any_of(methods.begin(), methods.end(), [&](const MethodDef& method) {
           return method.name == ".ctor" && (method.flags & access::kMask) == access::kPublic &&
                  (*definition.module)[method.signature].parameters.empty();
         });
}

}  // namespace cilfuzz::cil
