#include "reference-runtime/cil/checks/metadata.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "reference-runtime/cil/names.hpp"

namespace cilfuzz::cil {
namespace {

using Result = MetadataChecker::Result;

constexpr Rule kDuplicateType{"duplicate-type", "II.22.37"};
constexpr Rule kDuplicateMethod{"duplicate-method", "II.22.26"};
constexpr Rule kDuplicateField{"duplicate-field", "II.22.15"};
constexpr Rule kUndefinedData{"undefined-data", "II.16.3.2"};
constexpr Rule kVoidVariable{"void-variable", "II.7.2"};
constexpr Rule kStaticSignature{"static-signature", "II.15.3"};
constexpr Rule kArglist{"arglist", "III.3.4"};
constexpr Rule kEntryPoint{"entry-point", "II.15.4.1.2"};

constexpr uint64_t kAnyNumber = UINT64_MAX;

/// Compiler-controlled members are told apart by token, so they may share a name (II.8.2).
template <class Member>
const Member* find_duplicate(const std::vector<Members::Entry>& entries, const std::vector<Member>& members) {
  const Members::Entry* previous = nullptr;
  for (const Members::Entry& entry : entries) {
    if ((members[entry.index].flags & access::kMask) == access::kCompilerControlled) continue;
    if (previous != nullptr && previous->name == entry.name && previous->signature == entry.signature) {
      return &members[entry.index];
    }
    previous = &entry;
  }
  return nullptr;
}

}  // namespace

MetadataChecker::MetadataChecker(TypeSystem& types, Members& members)
    : types_(types),
      members_(members),
      module_(types.module()),
      needs_(module_.type_count()),
      is_sound_method_(module_.method_ref_count()) {}

Result MetadataChecker::check_type(const TypeDef& type) {
  const Arity scope{.of_type = type.generic_parameters.size()};
  const std::optional<TypeNameId> enclosing = module_[type.name].enclosing;
  if (Result fault = check_duplicates(type)) return fault;
  if (Result fault = enclosing ? check_defined(*enclosing) : std::nullopt) return fault;
  if (Result fault = type.base ? check(*type.base, scope) : std::nullopt) return fault;
  for (const InterfaceImplementation& implemented : type.interfaces) {
    if (Result fault = check(implemented.type, scope)) return fault;
  }
  if (Result fault = check_constraints(type.generic_parameters, scope)) return fault;
  if (Result fault = check_fields(type, scope)) return fault;
  if (Result fault = check_member_references(type, scope)) return fault;
  return check_attributes(type.attributes);
}

Result MetadataChecker::check_overridden(const TypeDef& type) {
  for (const MethodOverride& entry : type.overrides) {
    if (Result fault = check(entry.declaration, {.of_type = type.generic_parameters.size()})) return fault;
  }
  return std::nullopt;
}

Result MetadataChecker::check_duplicates(const TypeDef& type) {
  if (types_.find(module_, type.name).type != &type) return {{kDuplicateType, "the type is defined twice"}};
  const Members::Table& table = members_.table(type);
  if (const MethodDef* method = find_duplicate(table.methods, type.methods)) {
    return {
        {kDuplicateMethod, fmt::format("the method {} is defined twice with one signature", method->name)}};
  }
  if (const FieldDef* field = find_duplicate(table.fields, type.fields)) {
    return {{kDuplicateField, fmt::format("the field {} is defined twice with one type", field->name)}};
  }
  return std::nullopt;
}

Result MetadataChecker::check_fields(const TypeDef& type, Arity scope) {
  for (const FieldDef& field : type.fields) {
    Result fault = check_variable(field.type, scope);
    if (!fault) fault = check_attributes(field.attributes);
    if (!fault && field.data && index_of(*field.data) >= module_.data.size()) {
      fault = {kUndefinedData, "its data block is not defined"};
    }
    if (fault) return {{fault->rule, fmt::format("in the field {}, {}", field.name, fault->message)}};
  }
  return std::nullopt;
}

Result MetadataChecker::check_member_references(const TypeDef& type, Arity scope) {
  std::vector<MethodRefId> methods;
  for (const MethodOverride& entry : type.overrides) methods.push_back(entry.body);
  for (const PropertyDef& property : type.properties) {
    if (Result fault = check(property.signature, scope)) return fault;
    for (const Accessor& accessor : property.accessors) methods.push_back(accessor.method);
  }
  for (const EventDef& event : type.events) {
    if (Result fault = event.type ? check(*event.type, scope) : std::nullopt) return fault;
    for (const Accessor& accessor : event.accessors) methods.push_back(accessor.method);
  }
  for (const MethodRefId method : methods) {
    if (Result fault = check(method, scope)) return fault;
  }
  return std::nullopt;
}

Result MetadataChecker::check_constraints(const std::vector<GenericParameter>& parameters, Arity scope) {
  for (const GenericParameter& parameter : parameters) {
    for (const TypeId constraint : parameter.constraints) {
      if (Result fault = check(constraint, scope)) return fault;
    }
  }
  return std::nullopt;
}

Result MetadataChecker::check_attributes(const CustomAttributes& attributes) {
  for (const CustomAttribute& attribute : attributes) {
    if (Result fault = check(attribute.constructor, {kAnyNumber, kAnyNumber})) return fault;
  }
  return std::nullopt;
}

Result MetadataChecker::check_method(const TypeDef& owner, const MethodDef& method) {
  const Signature& signature = module_[method.signature];
  const Arity scope{owner.generic_parameters.size(), method.generic_parameters.size()};
  if (method.is_static() == signature.has_this) {
    return {{kStaticSignature, method.is_static() ? "a static method has an instance signature"
                                                  : "an instance method has a static signature"}};
  }
  if (signature.generic_arity != scope.of_method) {
    return {{kGenericArity, fmt::format("the method has {} generic parameters, but its signature says {}",
                                        scope.of_method, signature.generic_arity)}};
  }
  if (Result fault = check(method.signature, scope)) return fault;
  if (Result fault = check_constraints(method.generic_parameters, scope)) return fault;
  return check_attributes(method.attributes);
}

Result MetadataChecker::check_body(const TypeDef& owner, const MethodDef& method) {
  const MethodBody& body = method.body.value();
  const Signature& signature = module_[method.signature];
  const Arity scope{owner.generic_parameters.size(), method.generic_parameters.size()};
  for (const Local& local : body.locals) {
    if (Result fault = check_variable(local.type, scope)) return fault;
  }
  for (const ExceptionClause& clause : body.clauses) {
    if (Result fault = clause.kind == ClauseKind::Catch ? check(clause.catch_type, scope) : std::nullopt)
      return fault;
  }
  for (uint32_t at = 0; at < body.code.size(); ++at) {
    if (body.code[at].opcode() == Opcode::Arglist && signature.convention != CallingConvention::VarArg) {
      return {{kArglist, "the method is not vararg", at}};
    }
    if (body.code[at].holds() < Instruction::Holds::Type) continue;
    if (Result fault = check_operand(body.code[at], scope)) return {{fault->rule, fault->message, at}};
  }
  return std::nullopt;
}

Result MetadataChecker::check_operand(const Instruction& instruction, Arity scope) {
  switch (instruction.holds()) {
    case Instruction::Holds::Type: return check(instruction.type(), scope);
    case Instruction::Holds::Field: return check(instruction.field(), scope);
    case Instruction::Holds::Signature: return check(instruction.signature(), scope);
    default: break;
  }
  const MethodRef& method = module_[instruction.method()];
  const uint32_t arity = module_[method.signature].generic_arity;
  const bool names_definition = instruction.opcode() == Opcode::Ldtoken && method.type_arguments.empty();
  if (method.type_arguments.size() != arity && !names_definition) {
    return {{kGenericArity,
             fmt::format("{} takes {} generic arguments", describe(module_, instruction.method()), arity)}};
  }
  return check(instruction.method(), scope);
}

Result MetadataChecker::check_entry_point(MethodRefId entry_point) {
  if (Result fault = check(entry_point, {kAnyNumber, kAnyNumber})) return fault;
  const Lookup<MethodDef>& found = members_.find(entry_point);
  const auto fault = [](const char* problem) {
    return Result({kEntryPoint, fmt::format("the entry point {}", problem)});
  };
  if (found.member == nullptr || found.declarer->definition.module != &module_)
    return fault("is not in this module");
  if (!found.member->is_static()) return fault("is not static");
  if (!found.member->body) return fault("has no body");
  if (!found.member->generic_parameters.empty() ||
      !found.declarer->definition.type->generic_parameters.empty()) {
    return fault("is generic, or in a generic type");
  }
  const ResolvedSignature& signature = members_.resolve(entry_point).signature;
  const TypeKind result = types_.underlying(signature.result)->kind;
  if (result != TypeKind::Void && result != TypeKind::I4 && result != TypeKind::U4) {
    return fault("must return void, int32 or uint32");
  }
  const std::vector<TypePtr> arguments{types_.compose(TypeKind::Vector, {types_.builtin(TypeKind::String)})};
  if (!signature.parameters.empty() && signature.parameters != arguments) {
    return fault("must take nothing or one string[]");
  }
  return std::nullopt;
}

Result MetadataChecker::check(TypeId type, Arity scope) {
  Arity needed;
  if (Result fault = measure(type, needed)) return fault;
  if (needed.of_type > scope.of_type) {
    return {{kGenericParameter, fmt::format("there is no generic parameter !{}", needed.of_type - 1)}};
  }
  if (needed.of_method > scope.of_method) {
    return {{kGenericParameter, fmt::format("there is no generic parameter !!{}", needed.of_method - 1)}};
  }
  return std::nullopt;
}

Result MetadataChecker::check_variable(TypeId type, Arity scope) {
  if (module_.unmodified(type) == builtin(TypeKind::Void)) {
    return {{kVoidVariable, "a field, parameter or local cannot be void"}};
  }
  return check(type, scope);
}

Result MetadataChecker::check(SignatureId signature, Arity scope) {
  for (const TypeId parameter : module_[signature].parameters) {
    if (Result fault = check_variable(parameter, scope)) return fault;
  }
  return check(module_[signature].result, scope);
}

Result MetadataChecker::check(MethodRefId method, Arity scope) {
  const MethodRef& reference = module_[method];
  if (Result fault = check(reference.owner, scope)) return fault;
  for (const TypeId argument : reference.type_arguments) {
    if (Result fault = check(argument, scope)) return fault;
  }
  if (is_sound_method_[index_of(method)]) return std::nullopt;
  const Signature& signature = module_[reference.signature];
  // Extra vararg arguments and the methods of an array (II.14.2) have no declaration to follow, and are in
  // terms of the caller's generic parameters.
  const bool is_callers = signature.sentinel || types_.resolve(reference.owner)->is_array();
  const Arity declared = is_callers ? scope : Arity{arity_of_owner(reference.owner), signature.generic_arity};
  if (Result fault = check(reference.signature, declared)) return fault;
  if (types_.resolve(reference.owner)->definition.module == &module_ && members_.find(method).is_undefined) {
    return {{kUndefinedMethod,
             fmt::format("the method {}{} {} is not defined", signature.has_this ? "instance " : "",
                         describe(module_, signature.result), describe(module_, method))}};
  }
  is_sound_method_[index_of(method)] = !is_callers;
  return std::nullopt;
}

Result MetadataChecker::check(FieldRefId field, Arity scope) {
  const FieldRef& reference = module_[field];
  if (Result fault = check(reference.owner, scope)) return fault;
  if (Result fault = check_variable(reference.type, {.of_type = arity_of_owner(reference.owner)}))
    return fault;
  if (!members_.find(field).is_undefined) return std::nullopt;
  return {{kUndefinedField, fmt::format("the field {} {} is not defined", describe(module_, reference.type),
                                        describe(module_, field))}};
}

uint64_t MetadataChecker::arity_of_owner(TypeId owner) {
  const TypePtr type = types_.resolve(owner);
  if (!type->definition) return type->is_missing() && !type->parts.empty() ? type->parts.size() : kAnyNumber;
  return std::max(type->parts.size(), type->definition.type->generic_parameters.size());
}

Result MetadataChecker::check_defined(TypeNameId name) {
  TypeNameId outermost = name;
  while (const std::optional<TypeNameId> enclosing = module_[outermost].enclosing) outermost = *enclosing;
  if (!module_[outermost].assembly.empty() || types_.find(module_, name)) return std::nullopt;
  return {{kUndefinedType, fmt::format("the type {} is not defined", describe(module_, name))}};
}

/// Checks that every name in `type` is defined, and raises `needed` to cover its generic parameters.
Result MetadataChecker::measure(TypeId type, Arity& needed) {
  std::optional<Arity>& known = needs_[index_of(type)];
  if (!known) {
    const Type& parts = module_[type];
    Arity own;
    std::vector<TypeId> children = parts.arguments;
    if (parts.kind == TypeKind::Class || parts.kind == TypeKind::ValueType) {
      if (Result fault = check_defined(parts.name)) return fault;
    } else if (parts.kind == TypeKind::TypeParameter) {
      own.of_type = uint64_t{parts.number} + 1;
    } else if (parts.kind == TypeKind::MethodParameter) {
      own.of_method = uint64_t{parts.number} + 1;
    } else if (parts.kind == TypeKind::FunctionPointer) {
      children = module_[parts.signature].parameters;
      children.push_back(module_[parts.signature].result);
    } else if (!is_builtin(parts.kind)) {
      children.insert(children.end(), {parts.element, parts.modifier});
    }
    for (const TypeId child : children) {
      if (Result fault = measure(child, own)) return fault;
    }
    known = own;
  }
  needed = {std::max(needed.of_type, known->of_type), std::max(needed.of_method, known->of_method)};
  return std::nullopt;
}

}  // namespace cilfuzz::cil
