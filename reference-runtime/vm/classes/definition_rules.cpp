// What a type definition must be like, whatever its layout, its vtable and its type arguments.
#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "reference-runtime/vm/classes/class_init.hpp"

namespace cilfuzz::vm {
namespace {

using cil::generic_flags::kContravariant;
using cil::generic_flags::kCovariant;
using cil::generic_flags::kVarianceMask;

constexpr uint32_t kInvariant = 0;

bool is_variant(const cil::GenericParameter& parameter) { return (parameter.flags & kVarianceMask) != 0; }

/// II.22.26. What is wrong with it, or nothing.
std::string_view flaw_of(const Method& method) {
  const Class& owner = *method.owner;
  const cil::MethodDef& definition = *method.definition;
  if (owner.is_enum) return "is a method of an enum";
  if (method.is_abstract() && !method.is_virtual()) return "is abstract but not virtual";
  if (method.is_static() && method.is_virtual() && !owner.is_interface())
    return "is static and virtual outside an interface";
  if (method.name == ".ctor" && method.is_virtual()) return "is a virtual constructor";
  if (method.name == ".ctor" && owner.is_interface()) return "is a constructor of an interface";
  if (owner.is_value_type && (definition.implementation & cil::impl_flags::kSynchronized) != 0)
    return "is synchronized, and a value has no lock";
  if (std::ranges::any_of(definition.generic_parameters, is_variant))
    return "has a variant parameter of its own";
  return {};
}

/// II.14.6. Only a delegate has methods that the runtime writes, and it needs two.
void check_runtime_methods(Class& type, bool is_delegate) {
  size_t constructors = 0;
  size_t invokers = 0;
  for (const Method& method : type.methods) {
    if ((method.definition->implementation & cil::impl_flags::kCodeTypeMask) != cil::impl_flags::kRuntime)
      continue;
    if (!is_delegate || method.is_static())
      fail_to_load(type, fmt::format("the runtime does not implement {}", describe(method)));
    constructors += method.name == ".ctor" ? 1 : 0;
    invokers += method.name == "Invoke" ? 1 : 0;
  }
  if (is_delegate && (constructors == 0 || invokers != 1))
    fail_to_load(type, "a delegate needs a constructor and one Invoke that the runtime implements");
}

// Variance (II.9.7).

/// Whether each variant parameter of `owner` appears in `type` only where its variance allows.
bool is_valid_at(const Class& owner, const Class& type, uint32_t position) {
  if (!type.is_open) return true;
  if (type.kind == cil::TypeKind::TypeParameter) {
    const uint32_t variance =
        type.rank < owner.type_arguments.size() ? owner.variance(type.rank) : kInvariant;
    return variance == kInvariant || variance == position;
  }
  if (type.element != nullptr)
    return is_valid_at(owner, *type.element, type.is_array() ? position : kInvariant);
  for (size_t i = 0; i < type.type_arguments.size(); ++i) {
    const bool is_fixed = position == kInvariant || type.variance(i) == kInvariant;
    const uint32_t inner = position == type.variance(i) ? kCovariant : kContravariant;
    if (!is_valid_at(owner, *type.type_arguments[i], is_fixed ? kInvariant : inner)) return false;
  }
  return true;
}

void check_variance(MetadataCache& metadata, Class& type) {
  const auto check = [&](const Class& used, uint32_t position) {
    if (!is_valid_at(type, used, position))
      fail_to_load(type, fmt::format("it uses {} against the variance of a parameter", describe(used)));
  };
  for (const Class* interface : type.declared_interfaces) check(*interface, kCovariant);
  for (Method& method : type.methods) {
    if (method.is_static() && !method.is_virtual()) continue;
    const Signature& signature = metadata.signature(method);
    check(*signature.result, kCovariant);
    for (const Class* parameter : signature.parameters_after_this()) check(*parameter, kContravariant);
    for (const cil::GenericParameter& parameter : method.definition->generic_parameters) {
      for (const cil::TypeId bound : parameter.constraints)
        check(metadata.resolve(*type.image, bound, {}), kContravariant);
    }
  }
}

// Recursive inheritance (II.9.2).

bool mentions(const Class& type, const Class& parameter) {
  if (&type == &parameter) return true;
  if (type.element != nullptr) return mentions(*type.element, parameter);
  return type.is_open && std::ranges::any_of(type.type_arguments,
                                             [&](const Class* one) { return mentions(*one, parameter); });
}

/// Follows one generic parameter into the base classes and interfaces that it is an argument of, and theirs.
class Expansion {
 public:
  explicit Expansion(MetadataCache& metadata) : metadata_(metadata) {}

  /// Whether it comes back to itself inside a larger type, so that the inheritance has no end.
  bool is_infinite(Class& definition, size_t parameter) {
    reach({&definition, parameter, false});
    while (!pending_.empty()) {
      const Node node = pending_.back();
      pending_.pop_back();
      Class& owner = *std::get<Class*>(node);
      if (failure_of([&] { metadata_.initialize(owner, Stage::Hierarchy); })) continue;
      if (owner.parent != nullptr) follow(node, *owner.parent);
      for (const Class* interface : owner.declared_interfaces) follow(node, *interface);
    }
    return reached_.contains({&definition, parameter, true});
  }

 private:
  /// A generic definition, one of its parameters, and whether the way here had an expanding edge.
  using Node = std::tuple<Class*, size_t, bool>;

  void reach(const Node& node) {
    if (reached_.insert(node).second) pending_.push_back(node);
  }

  void follow(const Node& from, const Class& type) {
    const auto& [owner, index, has_expanded] = from;
    const Class& parameter = *owner->type_arguments[index];
    if (type.element != nullptr) return follow(from, *type.element);
    for (size_t i = 0; i < type.type_arguments.size(); ++i) {
      const Class& argument = *type.type_arguments[i];
      if (!mentions(argument, parameter)) continue;
      reach({type.generic_definition, i, has_expanded || &argument != &parameter});
      follow(from, argument);
    }
  }

  MetadataCache& metadata_;
  std::set<Node> reached_;
  std::vector<Node> pending_;
};

}  // namespace

void check_definition(MetadataCache& metadata, Class& type) {
  const bool is_delegate = type.parent == metadata.core().multicast_delegate;
  if (is_delegate && !type.is_sealed()) fail_to_load(type, "a delegate must be sealed");
  check_runtime_methods(type, is_delegate);
  for (const Method& method : type.methods) {
    if (const std::string_view flaw = flaw_of(method); !flaw.empty())
      fail_to_load(type, fmt::format("{} {}", describe(method), flaw));
  }
  const std::vector<cil::GenericParameter>& parameters = type.definition->generic_parameters;
  if (std::ranges::any_of(parameters, is_variant)) {
    if (!type.is_interface() && !is_delegate)
      fail_to_load(type, "only an interface or a delegate can be variant");
    check_variance(metadata, type);
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (Expansion(metadata).is_infinite(type, i))
      fail_to_load(type, fmt::format("what it inherits expands {} without end", parameters[i].name));
  }
}

}  // namespace cilfuzz::vm
