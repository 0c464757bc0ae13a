#include "fuzzers/generator/generic_code.hpp"

#include <algorithm>

namespace cilfuzz::generator {
namespace {

/// Generic code chooses its generic callees among this many of the latest.
constexpr size_t kRecentTemplates = 8;

bool satisfies(const Type& argument, const Type& parameter) {
  return parameter.interfaces.empty() || argument.is_a(*parameter.interfaces.front());
}

const Type& any_argument(Context& context, const Type& parameter) {
  Random& random = context.random;
  if (parameter.interfaces.empty()) return *random.pick(context.generics.type_arguments);
  const auto suits = [&](const Type* type) { return satisfies(*type, parameter); };
  const Type* const* found = random.coin() ? random.find(context.scope.structs, suits) : nullptr;
  return **(found != nullptr ? found : random.find(context.scope.references, suits));
}

bool can_be_made(const Scope& scope, const Type& type) {
  return type.category != Category::Interface ||
         std::any_of(scope.classes.begin(), scope.classes.end(),
                     [&](const Type* c) { return !c->is_abstract && c->is_a(type); });
}

bool is_template(const Callable& callable) {
  return callable.owner->is_open || callable.signature.type_parameter != nullptr;
}

}  // namespace

Type& declare_generic_type(Context& context, Category category, const char* prefix, uint32_t flags,
                           std::optional<cil::TypeId> base, uint32_t variance) {
  Type& type = context.builder.declare_type(category, context.builder.new_name(prefix) + "`1", flags, base);
  context.builder.definition_of(type).generic_parameters.push_back({.name = "T", .flags = variance});
  type.id = context.module.instance_of(type.id, {context.generics.class_parameter->id});
  type.is_open = true;
  type.generic = &type;
  type.argument = context.generics.class_parameter;
  type.variance = variance;
  return type;
}

void declare_method_parameter(Builder& builder, const Type& owner, const Type& parameter) {
  cil::GenericParameter declared{.name = "U"};
  for (const Type* constraint : parameter.interfaces) declared.constraints.push_back(constraint->id);
  builder.definition_of(owner).methods.back().generic_parameters.push_back(std::move(declared));
}

std::vector<Callable> closed_forms(Context& context, const Callable& callable) {
  if (!is_template(callable)) return {callable};
  std::vector<Binding> bindings;
  for (const auto* types : {&context.scope.structs, &context.scope.classes, &context.scope.interfaces}) {
    for (const Type* type : *types) {
      if (type->generic == callable.owner) bindings.push_back({type->argument});
    }
  }
  if (!callable.owner->is_open) bindings.resize(2);

  std::vector<Callable> forms;
  for (Binding& binding : bindings) {
    if (const Type* parameter = callable.signature.type_parameter)
      binding.of_method = &any_argument(context, *parameter);
    Callable form = context.generics.instantiate(callable, binding);
    if (forms.empty() || forms.back().id != form.id) forms.push_back(std::move(form));
  }
  return forms;
}

std::vector<Callable> publish(Context& context, const Callable& callable) {
  if (is_template(callable)) context.generics.templates.push_back(callable);
  std::vector<Callable> forms = closed_forms(context, callable);
  context.scope.callables.insert(context.scope.callables.end(), forms.begin(), forms.end());
  return forms;
}

GenericScope::GenericScope(Context& context, const Binding& parameters) : context_(context) {
  for (const Type* parameter : {parameters.of_class, parameters.of_method}) {
    if (parameter == nullptr) continue;
    add_types(*parameter);
    add_methods(*parameter);
  }
}

void GenericScope::add_types(const Type& parameter) {
  scope_.parameters.push_back(&parameter);
  // As likely as all the structs.
  scope_.values.insert(scope_.values.end(), 1 + nested_.outer_struct_count(), &parameter);
  if (context_.has(Feature::Pointers)) scope_.pointers.push_back(&context_.types.pointer_to(parameter));
  if (context_.has(Feature::Arrays)) {
    scope_.arrays.push_back(&context_.types.array_of(parameter));
    scope_.references.push_back(scope_.arrays.back());
  }
  for (const Type* host : context_.hierarchy.hosts) {
    if (!host->is_open) continue;
    const Type& instance = context_.generics.instance_of(*host, parameter);
    scope_.add_type(instance);
    scope_.add_fields_of(instance);
  }
}

void GenericScope::add_methods(const Type& parameter) {
  const std::span<const Callable> all = context_.generics.templates;
  for (const Callable& callable : all.last(std::min(all.size(), kRecentTemplates))) {
    if (callable.owner->is_open &&
        !can_be_made(scope_, context_.generics.instance_of(*callable.owner, parameter)))
      continue;
    Binding binding{&parameter};
    if (const Type* wanted = callable.signature.type_parameter) {
      // `G<T>` as an argument makes each call in a chain inflate a deeper type.
      const Type* const* nested = context_.random.find(
          scope_.classes, [&](const Type* c) { return c->argument == &parameter && satisfies(*c, *wanted); });
      binding.of_method = nested != nullptr && context_.random.percent(25) ? *nested : &parameter;
      if (!satisfies(*binding.of_method, *wanted)) binding.of_method = &any_argument(context_, *wanted);
    }
    scope_.callables.push_back(context_.generics.instantiate(callable, binding));
  }
}

}  // namespace cilfuzz::generator
