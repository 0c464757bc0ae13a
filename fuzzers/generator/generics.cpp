#include "fuzzers/generator/generics.hpp"

#include <algorithm>

namespace cilfuzz::generator {
namespace {

/// Generic code chooses its generic callees among this many of the latest.
constexpr size_t kRecentTemplates = 8;

const Type& substitute(World& world, const Type& type, const Binding& binding) {
  if (!type.is_open) return type;
  if (type.generic != nullptr)
    return instance_of(world, *type.generic, substitute(world, *type.argument, binding));
  if (type.category == Category::Array) return world.array_of(substitute(world, *type.element, binding));
  if (type.category == Category::Pointer) return world.pointer_to(substitute(world, *type.element, binding));
  const Type* argument = &type == world.class_parameter ? binding.of_class : binding.of_method;
  return argument != nullptr ? *argument : type;
}

std::vector<Field> inflate(World& world, const Type& instance, std::vector<Field> fields) {
  for (Field& field : fields) {
    cil::FieldRef reference = world.module[field.id];
    reference.owner = instance.id;
    field.id = world.module.intern(std::move(reference));
    field.type = &substitute(world, *field.type, {instance.argument});
    field.nullable = field.type->is_reference();
    if (field.owner != nullptr) field.owner = &instance;
  }
  return fields;
}

void inflate(World& world, Type& instance) {
  const Type& generic = *instance.generic;
  const Binding binding{instance.argument};
  if (generic.base != nullptr) instance.base = &substitute(world, *generic.base, binding);
  instance.interfaces = generic.interfaces;
  for (const Type*& contract : instance.interfaces) contract = &substitute(world, *contract, binding);
  instance.fields = inflate(world, instance, generic.fields);
  instance.statics = inflate(world, instance, generic.statics);
  if (generic.constructor.owner != nullptr)
    instance.constructor = instantiate(world, generic.constructor, binding);
}

bool satisfies(const Type& argument, const Type& parameter) {
  return parameter.interfaces.empty() || argument.is_a(*parameter.interfaces.front());
}

const Type& any_argument(World& world, const Type& parameter) {
  Random& random = world.random;
  if (parameter.interfaces.empty()) return *random.pick(world.type_arguments);
  const auto suits = [&](const Type* type) { return satisfies(*type, parameter); };
  const Type* const* found = random.coin() ? random.find(world.structs, suits) : nullptr;
  return **(found != nullptr ? found : random.find(world.references, suits));
}

bool can_be_made(const World& world, const Type& type) {
  return type.category != Category::Interface ||
         std::any_of(world.classes.begin(), world.classes.end(),
                     [&](const Type* c) { return !c->is_abstract && c->is_a(type); });
}

bool is_template(const Callable& callable) {
  return callable.owner->is_open || callable.signature.type_parameter != nullptr;
}

}  // namespace

void declare_type_parameters(World& world) {
  const auto add = [&](cil::TypeId id, std::vector<const Type*> constraints) {
    return &world.add_type({.category = Category::Parameter,
                            .id = id,
                            .kind = Kind::Value,
                            .is_open = true,
                            .interfaces = std::move(constraints)});
  };
  world.class_parameter = add(world.module.type_parameter(0), {});
  const cil::TypeId id = world.module.method_parameter(0);
  world.method_parameters.assign(2, add(id, {}));
  for (const Type* contract : world.contracts) world.method_parameters.push_back(add(id, {contract}));
}

Type& declare_generic_type(World& world, Category category, const char* prefix, uint32_t flags,
                           std::optional<cil::TypeId> base, uint32_t variance) {
  Type& type = world.declare_type(category, world.new_name(prefix) + "`1", flags, base);
  world.definition_of(type).generic_parameters.push_back({.name = "T", .flags = variance});
  type.id = world.module.instance_of(type.id, {world.class_parameter->id});
  type.is_open = true;
  type.generic = &type;
  type.argument = world.class_parameter;
  type.variance = variance;
  return type;
}

void declare_method_parameter(World& world, const Type& owner, const Type& parameter) {
  cil::GenericParameter declared{.name = "U"};
  for (const Type* constraint : parameter.interfaces) declared.constraints.push_back(constraint->id);
  world.definition_of(owner).methods.back().generic_parameters.push_back(std::move(declared));
}

const Type& instance_of(World& world, const Type& generic, const Type& argument) {
  if (&argument == generic.argument) return generic;
  for (const Type* known : world.instances) {
    if (known->generic == &generic && known->argument == &argument) return *known;
  }
  Type& instance =
      world.add_type({.category = generic.category,
                      .id = world.module.instance_of(world.module[generic.id].element, {argument.id}),
                      .kind = generic.kind,
                      .is_open = argument.is_open,
                      .definition = generic.definition,
                      .generic = &generic,
                      .argument = &argument,
                      .variance = generic.variance});
  world.instances.push_back(&instance);
  inflate(world, instance);
  return instance;
}

void refresh_instances(World& world, const Type& generic) {
  // Inflating one can add others, which are then up to date.
  for (size_t i = world.instances.size(); i-- > 0;) {
    if (world.instances[i]->generic == &generic) inflate(world, *world.instances[i]);
  }
}

Signature substitute(World& world, Signature signature, const Binding& binding) {
  for (const Type** type : {&signature.receiver, &signature.result}) {
    if (*type != nullptr) *type = &substitute(world, **type, binding);
  }
  for (const Type*& type : signature.parameters) type = &substitute(world, *type, binding);
  signature.is_inflated = true;
  return signature;
}

Callable instantiate(World& world, const Callable& callable, const Binding& binding) {
  Callable instance = callable;
  instance.owner = &substitute(world, *callable.owner, binding);
  instance.signature = substitute(world, std::move(instance.signature), binding);
  cil::MethodRef reference = world.module[callable.id];
  reference.owner = instance.owner->id;
  if (binding.of_method != nullptr) {
    reference.type_arguments = {binding.of_method->id};
    instance.signature.type_parameter = nullptr;
  }
  instance.id = world.module.intern(std::move(reference));
  return instance;
}

std::vector<Callable> closed_forms(World& world, const Callable& callable) {
  if (!is_template(callable)) return {callable};
  std::vector<Binding> bindings;
  for (const auto* types : {&world.structs, &world.classes, &world.interfaces}) {
    for (const Type* type : *types) {
      if (type->generic == callable.owner) bindings.push_back({type->argument});
    }
  }
  if (!callable.owner->is_open) bindings.resize(2);

  std::vector<Callable> forms;
  for (Binding& binding : bindings) {
    if (const Type* parameter = callable.signature.type_parameter)
      binding.of_method = &any_argument(world, *parameter);
    Callable form = instantiate(world, callable, binding);
    if (forms.empty() || forms.back().id != form.id) forms.push_back(std::move(form));
  }
  return forms;
}

std::vector<Callable> publish(World& world, const Callable& callable) {
  if (is_template(callable)) world.templates.push_back(callable);
  std::vector<Callable> forms = closed_forms(world, callable);
  world.callables.insert(world.callables.end(), forms.begin(), forms.end());
  return forms;
}

void offer_type(World& world, const Type& type) {
  (type.is_reference() ? world.classes : world.structs).push_back(&type);
  (type.is_reference() ? world.references : world.values).push_back(&type);
}

void offer_fields(World& world, const Type& type) {
  world.fields.insert(world.fields.end(), type.fields.begin(), type.fields.end());
  world.lazy_statics.insert(world.lazy_statics.end(), type.statics.begin(), type.statics.end());
}

GenericScope::GenericScope(World& world, const Binding& parameters)
    : world_(world),
      field_count_(world.fields.size()),
      static_count_(world.lazy_statics.size()),
      callable_count_(world.callables.size()) {
  for (size_t i = 0; i < kTypeLists.size(); ++i) type_counts_[i] = (world.*kTypeLists[i]).size();
  for (const Type* parameter : {parameters.of_class, parameters.of_method}) {
    if (parameter == nullptr) continue;
    add_types(*parameter);
    add_methods(*parameter);
  }
}

GenericScope::~GenericScope() {
  for (size_t i = 0; i < kTypeLists.size(); ++i) (world_.*kTypeLists[i]).resize(type_counts_[i]);
  world_.fields.resize(field_count_);
  world_.lazy_statics.resize(static_count_);
  world_.callables.resize(callable_count_);
}

void GenericScope::add_types(const Type& parameter) {
  world_.parameters.push_back(&parameter);
  world_.values.insert(world_.values.end(), 1 + type_counts_[0],
                       &parameter);  // As likely as all the structs.
  if (world_.has(Feature::Pointers)) world_.pointers.push_back(&world_.pointer_to(parameter));
  if (world_.has(Feature::Arrays)) {
    world_.arrays.push_back(&world_.array_of(parameter));
    world_.references.push_back(world_.arrays.back());
  }
  for (const Type* host : world_.hosts) {
    if (!host->is_open) continue;
    const Type& instance = instance_of(world_, *host, parameter);
    offer_type(world_, instance);
    offer_fields(world_, instance);
  }
}

void GenericScope::add_methods(const Type& parameter) {
  const std::span<const Callable> all = world_.templates;
  for (const Callable& callable : all.last(std::min(all.size(), kRecentTemplates))) {
    if (callable.owner->is_open && !can_be_made(world_, instance_of(world_, *callable.owner, parameter)))
      continue;
    Binding binding{&parameter};
    if (const Type* wanted = callable.signature.type_parameter) {
      // `G<T>` as an argument makes each call in a chain inflate a deeper type.
      const Type* const* nested = world_.random.find(
          world_.classes, [&](const Type* c) { return c->argument == &parameter && satisfies(*c, *wanted); });
      binding.of_method = nested != nullptr && world_.random.percent(25) ? *nested : &parameter;
      if (!satisfies(*binding.of_method, *wanted)) binding.of_method = &any_argument(world_, *wanted);
    }
    world_.callables.push_back(instantiate(world_, callable, binding));
  }
}

}  // namespace cilfuzz::generator
