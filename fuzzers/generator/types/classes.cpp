// Interfaces and class hierarchies, generic and not. Every type that code may name has an instance: only a
// class with another derived from it is abstract, and each interface is implemented.
#include "fuzzers/generator/generic_code.hpp"
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

namespace type_flags = cil::type_flags;

constexpr uint32_t kInterfaceFlags = type_flags::kInterface | type_flags::kAbstract;

bool contains(const std::vector<const Type*>& types, const Type& type) {
  return std::find(types.begin(), types.end(), &type) != types.end();
}

/// As compilers do, this also lists the interfaces that `contract` extends.
void implement(Builder& builder, Type& type, const Type& contract) {
  if (contains(type.interfaces, contract)) return;
  type.interfaces.push_back(&contract);
  builder.definition_of(type).interfaces.push_back({.type = contract.id});
  for (const Type* extended : contract.interfaces) implement(builder, type, *extended);
}

void offer_interface(Scope& scope, const Type& contract) {
  if (contains(scope.interfaces, contract)) return;
  scope.interfaces.push_back(&contract);
  scope.references.push_back(&contract);
}

Type& add_class(Context& context, const Type* base, bool is_generic) {
  const cil::TypeId base_id = base != nullptr ? base->id : context.library.class_type("Object");
  Type& type = is_generic
                   ? declare_generic_type(context, Category::Class, "G", 0, base_id)
                   : context.builder.declare_type(Category::Class, context.builder.new_name("C"), 0, base_id);
  type.base = base;
  context.hierarchy.hosts.push_back(&type);
  return type;
}

/// Offers an instance that can stand for `implemented` only through variance, if there is one.
void offer_variant(Context& context, const Type& implemented) {
  if (implemented.variance == 0 || !implemented.argument->is_reference()) return;
  const Type& has = *implemented.argument;
  const bool widens = implemented.variance == cil::generic_flags::kCovariant;
  const Type* const* other = context.random.find(context.scope.references, [&](const Type* t) {
    return t != &has && t->generic == nullptr && (widens ? has.is_a(*t) : t->is_a(has));
  });
  if (other != nullptr)
    offer_interface(context.scope, context.generics.instance_of(*implemented.generic, **other));
}

bool mentions_later_type(const Type& argument, const Type& type) {
  if (argument.is_number()) return false;
  const Type* inner = argument.element != nullptr ? argument.element : argument.argument;
  return argument.definition > type.definition || (inner != nullptr && mentions_later_type(*inner, type));
}

/// Mono's ilasm defines a type where it is first named, and so can mistake a later one for a cycle.
const Type& interface_argument(Context& context, const Type& type) {
  return **context.random.find(context.generics.type_arguments, [&](const Type* argument) {
    return context.has(Feature::ForwardArguments) || !mentions_later_type(*argument, type);
  });
}

/// Has one class list a second instance. In a generic class, the two could turn out to be one.
void implement_twice(Context& context, const Type& contract) {
  Type* const* type = context.random.find(context.hierarchy.hosts, [&](const Type* it) {
    return it->is_reference() && !it->is_open && it->listed(contract) != nullptr;
  });
  if (type == nullptr) return;
  implement(context.builder, **type,
            context.generics.instance_of(contract, interface_argument(context, **type)));
}

}  // namespace

void declare_interface(Context& context) {
  Type& type = context.builder.declare_type(Category::Interface, context.builder.new_name("I"),
                                            kInterfaceFlags, std::nullopt);
  if (!context.hierarchy.contracts.empty() && context.random.coin())
    implement(context.builder, type, *context.hierarchy.contracts.back());
  context.hierarchy.contracts.push_back(&type);
  offer_interface(context.scope, type);
}

void declare_generic_interface(Context& context) {
  using cil::generic_flags::kContravariant;
  using cil::generic_flags::kCovariant;
  const uint32_t variance =
      context.sometimes(Feature::Variance, 70) ? context.random.pick({kCovariant, kContravariant}) : 0;
  context.hierarchy.contracts.push_back(
      &declare_generic_type(context, Category::Interface, "GI", kInterfaceFlags, std::nullopt, variance));
}

void implement_some(Context& context, Type& type, uint32_t percent) {
  for (const Type* contract : context.hierarchy.contracts) {
    if (!contract->is_open && context.random.percent(percent)) implement(context.builder, type, *contract);
  }
}

void declare_class(Context& context) {
  const Type* base = nullptr;
  if (!context.scope.classes.empty() && context.random.percent(85))
    base = context.random.coin() ? context.scope.classes.back() : context.random.pick(context.scope.classes);
  context.scope.add_type(add_class(context, base, false));
}

void finish_classes(Context& context) {
  for (const Type* contract : context.hierarchy.contracts) {
    const Type* chosen = context.random.pick(context.scope.classes);
    implement(context.builder,
              **std::find(context.hierarchy.hosts.begin(), context.hierarchy.hosts.end(), chosen), *contract);
  }
  for (Type* type : context.hierarchy.hosts) {
    if (!type->is_reference()) continue;
    implement_some(context, *type, 25);
    if (!context.random.percent(30)) continue;
    type->is_abstract = std::any_of(context.scope.classes.begin(), context.scope.classes.end(),
                                    [&](const Type* other) { return other->base == type; });
    type->is_sealed = !type->is_abstract;
    context.builder.definition_of(*type).flags |=
        type->is_abstract ? type_flags::kAbstract : type_flags::kSealed;
  }
}

/// Two reference types, whose instances share their code, and value types, whose instances do not.
void choose_type_arguments(Context& context) {
  Random& random = context.random;
  context.generics.type_arguments = {random.pick(context.scope.classes),
                                     &context.scope.any_boxable_number(context.random),
                                     random.pick(context.scope.references)};
  if (!context.scope.values.empty())
    context.generics.type_arguments.push_back(random.pick(context.scope.values));
}

void offer_instances(Context& context, const Type& generic) {
  const std::vector<const Type*>& arguments = context.generics.type_arguments;
  const size_t first = context.random.below(arguments.size());
  const size_t count = context.random.pick({2U, 2U, 3U});
  for (size_t i = first; i < first + count; ++i) {
    const Type& instance = context.generics.instance_of(generic, *arguments[i % arguments.size()]);
    if (!contains(context.scope.classes, instance) && !contains(context.scope.structs, instance))
      context.scope.add_type(instance);
  }
}

void declare_generic_class(Context& context) {
  const auto can_be_base = [](const Type* t) { return t->is_reference() && !t->is_sealed; };
  Type* const* base =
      context.random.percent(70) ? context.random.find(context.hierarchy.hosts, can_be_base) : nullptr;
  Type& type = add_class(context, base != nullptr ? *base : nullptr, true);
  implement_some(context, type, 30);
  if (context.sometimes(Feature::Statics, 70)) {
    type.statics.push_back(context.builder.declare_field(type, context.builder.new_name("z"),
                                                         *context.random.pick(context.scope.numbers),
                                                         cil::field_flags::kStatic));
  }
  offer_instances(context, type);
}

void declare_class_over_instance(Context& context) {
  const Type* base =
      *context.random.find(context.scope.classes, [](const Type* c) { return c->generic != nullptr; });
  context.scope.add_type(add_class(context, base, false));
}

/// A type lists one instance of a variant interface at most, so the most derived match decides every call.
void implement_generic_interfaces(Context& context) {
  for (const Type* contract : context.hierarchy.contracts) {
    if (!contract->is_open) continue;
    for (Type* type : context.hierarchy.hosts) {
      if (type != context.hierarchy.hosts.back() && !context.random.percent(40)) continue;
      const bool passes_its_own = type->is_open && context.random.percent(80);
      implement(context.builder, *type,
                passes_its_own ? *contract
                               : context.generics.instance_of(*contract, interface_argument(context, *type)));
      context.generics.refresh_instances(*type);
    }
    if (contract->variance == 0) implement_twice(context, *contract);
    for (const Type* type : context.scope.classes) {
      for (const Type* implemented : type->interfaces) {
        if (implemented->generic != contract) continue;
        offer_interface(context.scope, *implemented);
        offer_variant(context, *implemented);
      }
    }
  }
}

}  // namespace cilfuzz::generator
