#include "fuzzers/generator/context/generics.hpp"

#include <utility>

namespace cilfuzz::generator {

void Generics::declare_parameters(const std::vector<Type*>& constraints) {
  const auto add = [&](cil::TypeId id, std::vector<const Type*> interfaces) {
    return &types_.add({.category = Category::Parameter,
                        .id = id,
                        .kind = Kind::Value,
                        .is_open = true,
                        .interfaces = std::move(interfaces)});
  };
  class_parameter = add(module_.type_parameter(0), {});
  const cil::TypeId id = module_.method_parameter(0);
  method_parameters.assign(2, add(id, {}));
  for (const Type* constraint : constraints) method_parameters.push_back(add(id, {constraint}));
}

const Type& Generics::instance_of(const Type& generic, const Type& argument) {
  if (&argument == generic.argument) return generic;
  for (const Type* known : instances_) {
    if (known->generic == &generic && known->argument == &argument) return *known;
  }
  Type& instance = types_.add({.category = generic.category,
                               .id = module_.instance_of(module_[generic.id].element, {argument.id}),
                               .kind = generic.kind,
                               .is_open = argument.is_open,
                               .definition = generic.definition,
                               .generic = &generic,
                               .argument = &argument,
                               .variance = generic.variance});
  instances_.push_back(&instance);
  inflate(instance);
  return instance;
}

void Generics::refresh_instances(const Type& generic) {
  // Inflating one can add others, which are then up to date.
  for (size_t i = instances_.size(); i-- > 0;) {
    if (instances_[i]->generic == &generic) inflate(*instances_[i]);
  }
}

const Type& Generics::substitute(const Type& type, const Binding& binding) {
  if (!type.is_open) return type;
  if (type.generic != nullptr) return instance_of(*type.generic, substitute(*type.argument, binding));
  if (type.category == Category::Array) return types_.array_of(substitute(*type.element, binding));
  if (type.category == Category::Pointer) return types_.pointer_to(substitute(*type.element, binding));
  const Type* argument = &type == class_parameter ? binding.of_class : binding.of_method;
  return argument != nullptr ? *argument : type;
}

Signature Generics::substitute(Signature signature, const Binding& binding) {
  for (const Type** type : {&signature.receiver, &signature.result}) {
    if (*type != nullptr) *type = &substitute(**type, binding);
  }
  for (const Type*& type : signature.parameters) type = &substitute(*type, binding);
  signature.is_inflated = true;
  return signature;
}

Callable Generics::instantiate(const Callable& callable, const Binding& binding) {
  Callable instance = callable;
  instance.owner = &substitute(*callable.owner, binding);
  instance.signature = substitute(std::move(instance.signature), binding);
  cil::MethodRef reference = module_[callable.id];
  reference.owner = instance.owner->id;
  if (binding.of_method != nullptr) {
    reference.type_arguments = {binding.of_method->id};
    instance.signature.type_parameter = nullptr;
  }
  instance.id = module_.intern(std::move(reference));
  return instance;
}

std::vector<Field> Generics::inflate(const Type& instance, std::vector<Field> fields) {
  for (Field& field : fields) {
    cil::FieldRef reference = module_[field.id];
    reference.owner = instance.id;
    field.id = module_.intern(std::move(reference));
    field.type = &substitute(*field.type, {instance.argument});
    field.nullable = field.type->is_reference();
    if (field.owner != nullptr) field.owner = &instance;
  }
  return fields;
}

void Generics::inflate(Type& instance) {
  const Type& generic = *instance.generic;
  const Binding binding{instance.argument};
  if (generic.base != nullptr) instance.base = &substitute(*generic.base, binding);
  instance.interfaces = generic.interfaces;
  for (const Type*& contract : instance.interfaces) contract = &substitute(*contract, binding);
  instance.fields = inflate(instance, generic.fields);
  instance.statics = inflate(instance, generic.statics);
  if (generic.constructor.owner != nullptr) instance.constructor = instantiate(generic.constructor, binding);
}

}  // namespace cilfuzz::generator
