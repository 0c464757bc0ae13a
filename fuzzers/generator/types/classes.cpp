// Interfaces and class hierarchies, generic and not. Every type that code may name has an instance: only a
// class with another derived from it is abstract, and each interface is implemented.
#include "fuzzers/generator/generics.hpp"
#include "fuzzers/generator/types/declarations.hpp"
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

namespace type_flags = cil::type_flags;

constexpr uint32_t kInterfaceFlags = type_flags::kInterface | type_flags::kAbstract;

bool contains(const std::vector<const Type*>& types, const Type& type) {
  return std::find(types.begin(), types.end(), &type) != types.end();
}

/// As compilers do, this also lists the interfaces that `contract` extends.
void implement(World& world, Type& type, const Type& contract) {
  if (contains(type.interfaces, contract)) return;
  type.interfaces.push_back(&contract);
  world.definition_of(type).interfaces.push_back({.type = contract.id});
  for (const Type* extended : contract.interfaces) implement(world, type, *extended);
}

void offer_interface(World& world, const Type& contract) {
  if (contains(world.interfaces, contract)) return;
  world.interfaces.push_back(&contract);
  world.references.push_back(&contract);
}

Type& add_class(World& world, const Type* base, bool is_generic) {
  const cil::TypeId base_id = base != nullptr ? base->id : world.core_type("Object");
  Type& type = is_generic ? declare_generic_type(world, Category::Class, "G", 0, base_id)
                          : world.declare_type(Category::Class, world.new_name("C"), 0, base_id);
  type.base = base;
  world.hosts.push_back(&type);
  return type;
}

/// Offers an instance that can stand for `implemented` only through variance, if there is one.
void offer_variant(World& world, const Type& implemented) {
  if (implemented.variance == 0 || !implemented.argument->is_reference()) return;
  const Type& has = *implemented.argument;
  const bool widens = implemented.variance == cil::generic_flags::kCovariant;
  const Type* const* other = world.random.find(world.references, [&](const Type* t) {
    return t != &has && t->generic == nullptr && (widens ? has.is_a(*t) : t->is_a(has));
  });
  if (other != nullptr) offer_interface(world, instance_of(world, *implemented.generic, **other));
}

bool mentions_later_type(const Type& argument, const Type& type) {
  if (argument.is_number()) return false;
  const Type* inner = argument.element != nullptr ? argument.element : argument.argument;
  return argument.definition > type.definition || (inner != nullptr && mentions_later_type(*inner, type));
}

/// Mono's ilasm defines a type where it is first named, and so can mistake a later one for a cycle.
const Type& interface_argument(World& world, const Type& type) {
  return **world.random.find(world.type_arguments, [&](const Type* argument) {
    return world.has(Feature::ForwardArguments) || !mentions_later_type(*argument, type);
  });
}

}  // namespace

void declare_interface(World& world) {
  Type& type = world.declare_type(Category::Interface, world.new_name("I"), kInterfaceFlags, std::nullopt);
  if (!world.contracts.empty() && world.random.coin()) implement(world, type, *world.contracts.back());
  world.contracts.push_back(&type);
  offer_interface(world, type);
}

void declare_generic_interface(World& world) {
  using cil::generic_flags::kContravariant;
  using cil::generic_flags::kCovariant;
  const uint32_t variance =
      world.sometimes(Feature::Variance, 85) ? world.random.pick({kCovariant, kContravariant}) : 0;
  world.contracts.push_back(
      &declare_generic_type(world, Category::Interface, "GI", kInterfaceFlags, std::nullopt, variance));
}

void implement_some(World& world, Type& type, uint32_t percent) {
  for (const Type* contract : world.contracts) {
    if (!contract->is_open && world.random.percent(percent)) implement(world, type, *contract);
  }
}

void declare_class(World& world) {
  const Type* base = nullptr;
  if (!world.classes.empty() && world.random.percent(85))
    base = world.random.coin() ? world.classes.back() : world.random.pick(world.classes);
  offer_type(world, add_class(world, base, false));
}

void finish_classes(World& world) {
  for (const Type* contract : world.contracts) {
    const Type* chosen = world.random.pick(world.classes);
    implement(world, **std::find(world.hosts.begin(), world.hosts.end(), chosen), *contract);
  }
  for (Type* type : world.hosts) {
    if (!type->is_reference()) continue;
    implement_some(world, *type, 25);
    if (!world.random.percent(30)) continue;
    type->is_abstract = std::any_of(world.classes.begin(), world.classes.end(),
                                    [&](const Type* other) { return other->base == type; });
    type->is_sealed = !type->is_abstract;
    world.definition_of(*type).flags |= type->is_abstract ? type_flags::kAbstract : type_flags::kSealed;
  }
}

/// Two reference types, whose instances share their code, and value types, whose instances do not.
void choose_type_arguments(World& world) {
  Random& random = world.random;
  world.type_arguments = {random.pick(world.classes), &any_boxable_number(world),
                          random.pick(world.references)};
  if (!world.values.empty()) world.type_arguments.push_back(random.pick(world.values));
}

void offer_instances(World& world, const Type& generic) {
  const std::vector<const Type*>& arguments = world.type_arguments;
  const size_t first = world.random.below(arguments.size());
  const size_t count = world.random.pick({2U, 2U, 3U});
  for (size_t i = first; i < first + count; ++i) {
    const Type& instance = instance_of(world, generic, *arguments[i % arguments.size()]);
    if (!contains(world.classes, instance) && !contains(world.structs, instance)) offer_type(world, instance);
  }
}

void declare_generic_class(World& world) {
  const auto can_be_base = [](const Type* t) { return t->is_reference() && !t->is_sealed; };
  Type* const* base = world.random.percent(70) ? world.random.find(world.hosts, can_be_base) : nullptr;
  Type& type = add_class(world, base != nullptr ? *base : nullptr, true);
  implement_some(world, type, 30);
  if (world.sometimes(Feature::Statics, 70)) {
    type.statics.push_back(world.declare_field(type, world.new_name("z"), *world.random.pick(world.numbers),
                                               cil::field_flags::kStatic));
  }
  offer_instances(world, type);
}

void declare_class_over_instance(World& world) {
  const Type* base = *world.random.find(world.classes, [](const Type* c) { return c->generic != nullptr; });
  offer_type(world, add_class(world, base, false));
}

/// A type lists one instance of each at most, so the most derived match decides every variant call.
void implement_generic_interfaces(World& world) {
  for (const Type* contract : world.contracts) {
    if (!contract->is_open) continue;
    for (Type* type : world.hosts) {
      if (type != world.hosts.back() && !world.random.percent(40)) continue;
      const bool passes_its_own = type->is_open && world.random.percent(80);
      implement(world, *type,
                passes_its_own ? *contract : instance_of(world, *contract, interface_argument(world, *type)));
      refresh_instances(world, *type);
    }
    for (const Type* type : world.classes) {
      const Type* implemented = type->listed(*contract);
      if (implemented == nullptr) continue;
      offer_interface(world, *implemented);
      offer_variant(world, *implemented);
    }
  }
}

}  // namespace cilfuzz::generator
