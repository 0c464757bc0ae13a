#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::cil {

template <class Id, class Map>
Id Rewriter::remembered(std::unordered_map<Id, Id>& known, Id id, const Map& map) {
  if (const auto found = known.find(id); found != known.end()) return found->second;
  const Id mapped = map();
  return known[id] = mapped;
}

TypeNameId Rewriter::operator()(TypeNameId name) {
  return remembered(names_, name, [&] { return map_name(name); });
}

TypeId Rewriter::operator()(TypeId type) {
  return remembered(types_, type, [&] { return map_type(type); });
}

MethodRefId Rewriter::operator()(MethodRefId method) {
  return remembered(methods_, method, [&] { return to_.intern(map_method(method)); });
}

FieldRefId Rewriter::operator()(FieldRefId field) {
  return remembered(fields_, field, [&] { return to_.intern(map_field(field)); });
}

SignatureId Rewriter::operator()(SignatureId signature) {
  Signature mapped = from_[signature];
  update(mapped.result);
  for (TypeId& parameter : mapped.parameters) update(parameter);
  return to_.intern(std::move(mapped));
}

Instruction Rewriter::operator()(const Instruction& instruction) {
  using Holds = Instruction::Holds;
  const Opcode opcode = instruction.opcode();
  switch (instruction.holds()) {
    case Holds::String: return {opcode, to_.intern(from_[instruction.string()])};
    case Holds::Type: return {opcode, (*this)(instruction.type())};
    case Holds::Method: return {opcode, (*this)(instruction.method())};
    case Holds::Field: return {opcode, (*this)(instruction.field())};
    case Holds::Signature: return {opcode, (*this)(instruction.signature())};
    default: return instruction;
  }
}

TypeNameId Rewriter::map_name(TypeNameId id) {
  TypeName name = from_[id];
  if (name.enclosing) update(*name.enclosing);
  return to_.intern(std::move(name));
}

TypeId Rewriter::map_type(TypeId id) {
  Type type = from_[id];
  if (is_builtin(type.kind)) return id;
  if (type.kind == TypeKind::Class || type.kind == TypeKind::ValueType) update(type.name);
  if (type.kind == TypeKind::FunctionPointer) update(type.signature);
  // Where a kind has no use for these, they are `void`, which stays as it is.
  update(type.element);
  update(type.modifier);
  for (TypeId& argument : type.arguments) update(argument);
  return to_.intern(std::move(type));
}

MethodRef Rewriter::map_method(MethodRefId id) {
  MethodRef method = from_[id];
  update(method.owner);
  update(method.signature);
  for (TypeId& argument : method.type_arguments) update(argument);
  return method;
}

FieldRef Rewriter::map_field(FieldRefId id) {
  FieldRef field = from_[id];
  update(field.owner);
  update(field.type);
  return field;
}

void Rewriter::apply(CustomAttributes& attributes) {
  for (CustomAttribute& attribute : attributes) update(attribute.constructor);
}

void Rewriter::apply(std::vector<GenericParameter>& parameters) {
  for (GenericParameter& parameter : parameters) {
    for (TypeId& constraint : parameter.constraints) update(constraint);
    apply(parameter.attributes);
  }
}

void Rewriter::apply(std::vector<Accessor>& accessors) {
  for (Accessor& accessor : accessors) update(accessor.method);
}

void Rewriter::apply(MethodBody& body) {
  for (Local& local : body.locals) update(local.type);
  for (Instruction& instruction : body.code) update(instruction);
  for (ExceptionClause& clause : body.clauses) update(clause.catch_type);
}

void Rewriter::apply(FieldDef& field) {
  update(field.type);
  apply(field.attributes);
}

void Rewriter::apply(MethodDef& method) {
  update(method.signature);
  apply(method.generic_parameters);
  apply(method.attributes);
  apply(method.result.attributes);
  for (ParameterDef& parameter : method.parameters) apply(parameter.attributes);
  if (method.body) apply(*method.body);
}

void Rewriter::apply_to_header(TypeDef& type) {
  update(type.name);
  if (type.base) update(*type.base);
  for (InterfaceImplementation& implemented : type.interfaces) {
    update(implemented.type);
    apply(implemented.attributes);
  }
  apply(type.generic_parameters);
  apply(type.attributes);
}

void Rewriter::apply(TypeDef& type) {
  apply_to_header(type);
  for (FieldDef& field : type.fields) apply(field);
  for (MethodDef& method : type.methods) apply(method);
  for (MethodOverride& entry : type.overrides) {
    update(entry.declaration);
    update(entry.body);
  }
  for (PropertyDef& property : type.properties) {
    update(property.signature);
    apply(property.accessors);
    apply(property.attributes);
  }
  for (EventDef& event : type.events) {
    if (event.type) update(*event.type);
    apply(event.accessors);
    apply(event.attributes);
  }
}

void Rewriter::apply_to_manifest(Module& module) {
  apply(module.attributes);
  if (module.assembly) apply(module.assembly->identity.attributes);
  for (AssemblyName& reference : module.assembly_references) apply(reference.attributes);
  for (ExportedType& exported : module.exported_types) update(exported.name);
  if (module.entry_point) update(*module.entry_point);
}

void Rewriter::apply(Module& module) {
  for (TypeDef& type : module.types) apply(type);
  apply_to_manifest(module);
}

}  // namespace cilfuzz::cil
