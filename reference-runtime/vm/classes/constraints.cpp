// Constraints on generic parameters (ECMA-335 II.9.11 and II.10.1.7).
#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/vm/classes/casts.hpp"
#include "reference-runtime/vm/classes/class_init.hpp"

namespace cilfuzz::vm {
namespace {

bool has_default_constructor(MetadataCache& metadata, Class& type) {
  if (type.is_value_type) return true;
  auto& methods = metadata.initialize(type, Stage::Members).methods;
  return !type.is_abstract() && std::any_of(methods.begin(), methods.end(), [&](Method& method) {
    return method.name == ".ctor" && method.is_public() && metadata.signature(method).parameters.size() == 1;
  });
}

/// What the argument would have to be, if it is not.
std::string unmet(MetadataCache& metadata, Image& image, const cil::GenericParameter& parameter,
                  Class& argument, GenericContext context) {
  const auto requires_flag = [&](uint32_t flag) { return (parameter.flags & flag) != 0; };
  if (requires_flag(cil::generic_flags::kReferenceType) && !argument.is_reference())
    return "a reference type";
  if (requires_flag(cil::generic_flags::kValueType) &&
      (!argument.is_value_type || metadata.nullable_value(argument) != nullptr)) {
    return "a value type other than Nullable";
  }
  if (requires_flag(cil::generic_flags::kDefaultConstructor) &&
      !has_default_constructor(metadata, argument)) {
    return "a type with a public default constructor";
  }
  if (!image.is_core && argument.is_byref_like && !requires_flag(cil::generic_flags::kAllowByRefLike))
    return "a type that can live on the heap";
  for (const cil::TypeId constraint : parameter.constraints) {
    Class& bound = metadata.resolve(image, constraint, context);
    const bool is_unknown = bound.failure && bound.failure->kind == Failure::Kind::Unsupported;
    if (bound.is_open || bound.is_canonical || is_unknown) continue;
    if (!is_assignable(metadata, argument, bound)) return "compatible with " + describe(bound);
  }
  return {};
}

/// What a parameter's flags demand of an argument. Each bit that is set refuses some.
uint32_t demands(const cil::GenericParameter& parameter) {
  using namespace cil::generic_flags;
  const uint32_t implied = (parameter.flags & kValueType) != 0 ? kDefaultConstructor : 0;
  return ((parameter.flags & ~kVarianceMask) | implied) ^ kAllowByRefLike;
}

std::vector<const Class*> bounds_of(MetadataCache& metadata, const Method& method, size_t index) {
  const cil::GenericParameter& parameter = method.definition->generic_parameters[index];
  std::vector<const Class*> bounds{&metadata.builtin(cil::TypeKind::Object)};
  if ((parameter.flags & cil::generic_flags::kValueType) != 0) bounds.push_back(metadata.core().value_type);
  for (const cil::TypeId constraint : parameter.constraints)
    bounds.push_back(&metadata.resolve(*method.owner->image, constraint, GenericContext::of(method)));
  return bounds;
}

}  // namespace

bool tightens_constraints(MetadataCache& metadata, const Method& body, const Method& declaration) {
  for (size_t i = 0; i < body.generic_arity(); ++i) {
    if ((demands(body.definition->generic_parameters[i]) &
         ~demands(declaration.definition->generic_parameters[i])) != 0) {
      return true;
    }
    const std::vector<const Class*> allowed = bounds_of(metadata, declaration, i);
    for (const Class* bound : bounds_of(metadata, body, i)) {
      if (std::find(allowed.begin(), allowed.end(), bound) == allowed.end()) return true;
    }
  }
  return false;
}

std::optional<std::string> broken_constraint(MetadataCache& metadata, Image& image,
                                             std::span<const cil::GenericParameter> parameters,
                                             std::span<Class* const> arguments, GenericContext context) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    Class& argument = *arguments[i];
    if (argument.is_open || argument.is_canonical) continue;
    if (const auto failure = failure_of([&] { metadata.sized(argument); });
        failure && failure->kind == Failure::Kind::Managed) {
      failure->raise();
    }
    const std::string requirement = unmet(metadata, image, parameters[i], argument, context);
    if (!requirement.empty()) {
      return fmt::format("{} must be {}, and {} is not", parameters[i].name, requirement, describe(argument));
    }
  }
  return std::nullopt;
}

}  // namespace cilfuzz::vm
