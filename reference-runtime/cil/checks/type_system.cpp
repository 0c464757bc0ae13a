#include "reference-runtime/cil/checks/type_system.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::cil {
namespace {

std::string describe_list(std::span<const TypePtr> types) {
  std::string text;
  for (const TypePtr type : types) text += (text.empty() ? "" : ", ") + describe(type);
  return text;
}

std::string_view assembly_name(const Module& module) {
  return module.assembly ? std::string_view(module.assembly->identity.name) : std::string_view();
}

}  // namespace

bool ResolvedType::operator==(const ResolvedType& other) const {
  return kind == other.kind && definition == other.definition && number == other.number &&
         parts == other.parts && missing_name == other.missing_name;
}

size_t TypeSystem::Hash::operator()(const ResolvedType& type) const {
  uint64_t state = type.is_missing() ? std::hash<std::string>{}(type.missing_name)
                                     : std::hash<const TypeDef*>{}(type.definition.type);
  const auto mix = [&state](uint64_t value) {
    state = (state ^ value) * 0x9E3779B97F4A7C15U;
    state ^= state >> 32;
  };
  mix(index_of(type.kind));
  mix(type.number);
  for (const TypePtr part : type.parts) mix(part->serial);
  return state;
}

std::string describe(TypePtr type) {
  switch (type->kind) {
    case TypeKind::Class:
    case TypeKind::ValueType: {
      const Definition& definition = type->definition;
      const std::string name =
          definition ? describe(*definition.module, definition.type->name) : type->missing_name;
      return type->parts.empty() ? name : fmt::format("{}<{}>", name, describe_list(type->parts));
    }
    case TypeKind::Pointer: return describe(type->element()) + "*";
    case TypeKind::ByRef: return describe(type->element()) + "&";
    case TypeKind::Vector: return describe(type->element()) + "[]";
    case TypeKind::Array: return fmt::format("{}[rank {}]", describe(type->element()), type->number);
    case TypeKind::TypeParameter: return fmt::format("!{}", type->number);
    case TypeKind::MethodParameter: return fmt::format("!!{}", type->number);
    case TypeKind::FunctionPointer:
      return fmt::format("method {} *({})", describe(type->parts.front()),
                         describe_list(std::span(type->parts).subspan(1)));
    default: return std::string(builtin_keyword(type->kind));
  }
}

GenericArguments arguments_of(TypePtr type) {
  const bool is_named = type->kind == TypeKind::Class || type->kind == TypeKind::ValueType;
  return is_named ? GenericArguments{.of_type = type->parts} : GenericArguments{};
}

TypeSystem::TypeSystem(const Module& module, Libraries libraries) {
  scopes_.reserve(libraries.size() + 1);
  scopes_.push_back({&module});
  for (const Module* library : libraries) scopes_.push_back({library});
  const TypeName object{.name = std::string(builtin_class_name(TypeKind::Object))};
  for (const Scope& scope : scopes_) {
    const Definition root = find_in(*scope.module, object);
    if (root && !root.type->base) {
      core_ = scope.module;
      break;
    }
  }
}

TypeSystem::Scope& TypeSystem::scope_of(const Module& module) {
  const auto scope =
      std::find_if(scopes_.begin(), scopes_.end(), [&](const Scope& each) { return each.module == &module; });
  ensure(scope != scopes_.end(), "types are resolved only in the module and its libraries");
  if (scope->types.empty()) {
    scope->types.resize(module.type_count());
    scope->definitions.resize(module.type_name_count());
    for (const TypeDef& type : module.types) {
      const TypeDef*& first = scope->definitions[index_of(type.name)];
      if (first == nullptr) first = &type;
    }
  }
  return *scope;
}

Definition TypeSystem::find_in(const Module& module, const TypeName& name) {
  const std::optional<TypeNameId> id = module.find(name);
  const TypeDef* type = id ? scope_of(module).definitions[index_of(*id)] : nullptr;
  return type == nullptr ? Definition{} : Definition{&module, type};
}

Definition TypeSystem::find_in_assembly(std::string_view assembly, const std::string& name) {
  const TypeName local{.name = name};
  for (const Scope& scope : scopes_) {
    if (assembly_name(*scope.module) != assembly) continue;
    if (const Definition found = find_in(*scope.module, local)) return found;
  }
  return core_ != nullptr && is_core_assembly(assembly) ? find_in(*core_, local) : Definition{};
}

Definition TypeSystem::find(const Module& scope, TypeNameId name) {
  if (const TypeDef* own = scope_of(scope).definitions[index_of(name)]) return {&scope, own};
  const TypeName& parts = scope[name];
  if (!parts.enclosing)
    return parts.assembly.empty() ? Definition{} : find_in_assembly(parts.assembly, parts.name);
  const Definition outer = find(scope, *parts.enclosing);
  return outer ? find_in(*outer.module, {.name = parts.name, .enclosing = outer.type->name}) : Definition{};
}

TypePtr TypeSystem::resolve(const Module& scope, TypeId type, GenericArguments arguments) {
  TypePtr& cached = scope_of(scope).types[index_of(type)];
  if (cached == nullptr) cached = import(scope, scope[type]);
  return substitute(cached, arguments);
}

TypePtr TypeSystem::import(const Module& scope, const Type& type) {
  std::vector<TypePtr> parts;
  switch (type.kind) {
    case TypeKind::Class:
    case TypeKind::ValueType: return import_name(scope, type.name);
    case TypeKind::Pointer:
    case TypeKind::ByRef:
    case TypeKind::Vector:
    case TypeKind::Array: return compose(type.kind, {resolve(scope, type.element)}, type.shape.rank);
    case TypeKind::TypeParameter:
    case TypeKind::MethodParameter: return compose(type.kind, {}, type.number);
    case TypeKind::RequiredModifier:
    case TypeKind::OptionalModifier:
    case TypeKind::Pinned: return resolve(scope, type.element);
    case TypeKind::GenericInstance: {
      const TypePtr generic = resolve(scope, type.element);
      if (generic->kind != TypeKind::Class && generic->kind != TypeKind::ValueType) return generic;
      for (const TypeId argument : type.arguments) parts.push_back(resolve(scope, argument));
      return with_parts(generic, std::move(parts));
    }
    case TypeKind::FunctionPointer: {
      const Signature& signature = scope[type.signature];
      parts.push_back(resolve(scope, signature.result));
      if (signature.has_this && !signature.explicit_this) parts.push_back(builtin(TypeKind::Object));
      for (const TypeId parameter : signature.parameters) parts.push_back(resolve(scope, parameter));
      return compose(type.kind, std::move(parts), static_cast<uint32_t>(signature.convention));
    }
    default: return builtin(type.kind);
  }
}

TypePtr TypeSystem::import_name(const Module& scope, TypeNameId name) {
  if (const Definition definition = find(scope, name)) return defined_type(definition);
  if (scope[name].name.empty()) return intern({.kind = TypeKind::Class, .missing_name = "<unnamed>"});
  if (is_core_assembly(scope[name].assembly)) return core_type(scope[name].name);
  return intern({.kind = TypeKind::Class, .missing_name = describe(scope, name)});
}

TypePtr TypeSystem::defined_type(Definition definition) {
  const TypeName& name = (*definition.module)[definition.type->name];
  if (definition.module == core_ && !name.enclosing) {
    if (const std::optional<TypeKind> kind = builtin_with_class_name(name.name)) return builtin(*kind);
    if (name.name == "System.Enum") return intern({.kind = TypeKind::Class, .definition = definition});
  }
  const bool is_value =
      extends_core_type(definition, "System.ValueType") || extends_core_type(definition, "System.Enum");
  return intern({.kind = is_value ? TypeKind::ValueType : TypeKind::Class, .definition = definition});
}

/// Goes by the name alone, so that it needs no core library and cannot loop.
bool TypeSystem::extends_core_type(Definition definition, std::string_view name) {
  if (!definition.type->base) return false;
  const Module& scope = *definition.module;
  const Type& base = scope[*definition.type->base];
  if (base.kind != TypeKind::Class && base.kind != TypeKind::ValueType) return false;
  return scope[base.name].name == name && (&scope == core_ || is_core_assembly(scope[base.name].assembly));
}

TypePtr TypeSystem::substitute(TypePtr type, GenericArguments arguments) {
  if (!type->is_open || (arguments.of_type.empty() && arguments.of_method.empty())) return type;
  if (type->is_generic_parameter()) {
    const auto given = type->kind == TypeKind::TypeParameter ? arguments.of_type : arguments.of_method;
    return type->number < given.size() ? given[type->number] : type;
  }
  std::vector<TypePtr> parts;
  parts.reserve(type->parts.size());
  for (const TypePtr part : type->parts) parts.push_back(substitute(part, arguments));
  return with_parts(type, std::move(parts));
}

TypePtr TypeSystem::builtin(TypeKind kind) {
  TypePtr& cached = builtins_[index_of(kind)];
  if (cached == nullptr) {
    const TypeName name{.name = std::string(builtin_class_name(kind))};
    cached = intern({.kind = kind, .definition = core_ == nullptr ? Definition{} : find_in(*core_, name)});
  }
  return cached;
}

TypePtr TypeSystem::core_type(std::string_view name) {
  if (const std::optional<TypeKind> kind = builtin_with_class_name(name)) return builtin(*kind);
  const Definition definition =
      core_ == nullptr ? Definition{} : find_in(*core_, {.name = std::string(name)});
  return definition ? defined_type(definition)
                    : intern({.kind = TypeKind::Class, .missing_name = std::string(name)});
}

bool TypeSystem::is_core_type(TypePtr type, std::string_view name) const {
  if (!type->definition) return type->missing_name == name;
  return type->definition.module == core_ && (*core_)[type->definition.type->name].name == name;
}

TypePtr TypeSystem::own_type(Definition definition) {
  std::vector<TypePtr> parameters;
  for (uint32_t i = 0; i < definition.type->generic_parameters.size(); ++i) {
    parameters.push_back(compose(TypeKind::TypeParameter, {}, i));
  }
  return with_parts(defined_type(definition), std::move(parameters));
}

TypePtr TypeSystem::compose(TypeKind kind, std::vector<TypePtr> parts, uint32_t number) {
  return intern({.kind = kind, .number = number, .parts = std::move(parts)});
}

TypePtr TypeSystem::with_parts(TypePtr type, std::vector<TypePtr> parts) {
  return intern({type->kind, type->definition, type->missing_name, type->number, std::move(parts)});
}

TypePtr TypeSystem::intern(ResolvedType type) {
  type.serial = static_cast<uint32_t>(pool_.size());
  type.is_open = type.is_generic_parameter();
  type.is_incomplete = type.is_missing();
  for (const TypePtr part : type.parts) {
    type.is_open |= part->is_open;
    type.is_incomplete |= part->is_incomplete;
  }
  return &pool_[pool_.intern(std::move(type))];
}

TypePtr TypeSystem::base_of(TypePtr type) {
  if (type->is_array()) return core_type("System.Array");
  const Definition& definition = type->definition;
  if (definition) {
    return definition.type->base ? resolve(*definition.module, *definition.type->base, arguments_of(type))
                                 : nullptr;
  }
  if (type->kind == TypeKind::String) return builtin(TypeKind::Object);
  return type->is_value_type() ? core_type("System.ValueType") : nullptr;
}

TypePtr TypeSystem::underlying(TypePtr type) {
  if (type->kind != TypeKind::ValueType || !extends_core_type(type->definition, "System.Enum")) return type;
  for (const FieldDef& field : type->definition.type->fields) {
    if (field.is_static()) continue;
    const TypePtr integer = resolve(*type->definition.module, field.type);
    return is_builtin(integer->kind) ? integer : type;
  }
  return type;
}

StackValue TypeSystem::stack_value(TypePtr type) {
  type = underlying(type);
  switch (type->kind) {
    case TypeKind::TypedRef:
    case TypeKind::ValueType: return {StackKind::Value, type->serial};
    case TypeKind::Class: return {type->is_missing() ? StackKind::Unknown : StackKind::Object};
    case TypeKind::Vector:
    case TypeKind::Array: return {StackKind::Object};
    case TypeKind::ByRef: return {StackKind::ByRef};
    case TypeKind::Pointer:
    case TypeKind::FunctionPointer: return {StackKind::NativeInt};
    case TypeKind::Void:
    case TypeKind::TypeParameter:
    case TypeKind::MethodParameter: return {StackKind::Unknown};
    default: return {stack_kind_of(type->kind)};
  }
}

}  // namespace cilfuzz::cil
