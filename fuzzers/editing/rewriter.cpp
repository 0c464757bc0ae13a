#include "fuzzers/editing/rewriter.hpp"

namespace cilfuzz::editing {

using cil::TypeKind;

template <class Id, class Map>
Id Rewriter::remembered(std::unordered_map<Id, Id>& known, Id id, const Map& map) {
  if (const auto found = known.find(id); found != known.end()) return found->second;
  const Id mapped = map();
  return known[id] = mapped;
}

cil::TypeNameId Rewriter::operator()(cil::TypeNameId name) {
  return remembered(names_, name, [&] { return map_name(name); });
}

cil::TypeId Rewriter::operator()(cil::TypeId type) {
  return remembered(types_, type, [&] { return map_type(type); });
}

cil::MethodRefId Rewriter::operator()(cil::MethodRefId method) {
  return remembered(methods_, method, [&] { return to_.intern(map_method(method)); });
}

cil::FieldRefId Rewriter::operator()(cil::FieldRefId field) {
  return remembered(fields_, field, [&] { return to_.intern(map_field(field)); });
}

cil::SignatureId Rewriter::operator()(cil::SignatureId signature) {
  cil::Signature mapped = from_[signature];
  update(mapped.result);
  for (cil::TypeId& parameter : mapped.parameters) update(parameter);
  return to_.intern(std::move(mapped));
}

cil::Instruction Rewriter::operator()(const cil::Instruction& instruction) {
  using Holds = cil::Instruction::Holds;
  const cil::Opcode opcode = instruction.opcode();
  switch (instruction.holds()) {
    case Holds::String: return {opcode, to_.intern(from_[instruction.string()])};
    case Holds::Type: return {opcode, (*this)(instruction.type())};
    case Holds::Method: return {opcode, (*this)(instruction.method())};
    case Holds::Field: return {opcode, (*this)(instruction.field())};
    case Holds::Signature: return {opcode, (*this)(instruction.signature())};
    default: return instruction;
  }
}

cil::TypeNameId Rewriter::map_name(cil::TypeNameId id) {
  cil::TypeName name = from_[id];
  if (name.enclosing) update(*name.enclosing);
  return to_.intern(std::move(name));
}

cil::TypeId Rewriter::map_type(cil::TypeId id) {
  cil::Type type = from_[id];
  if (is_builtin(type.kind)) return id;
  if (type.kind == TypeKind::Class || type.kind == TypeKind::ValueType) update(type.name);
  if (type.kind == TypeKind::FunctionPointer) update(type.signature);
  // Where a kind has no use for these, they are `void`, which stays as it is.
  update(type.element);
  update(type.modifier);
  for (cil::TypeId& argument : type.arguments) update(argument);
  return to_.intern(std::move(type));
}

cil::MethodRef Rewriter::map_method(cil::MethodRefId id) {
  cil::MethodRef method = from_[id];
  update(method.owner);
  update(method.signature);
  for (cil::TypeId& argument : method.type_arguments) update(argument);
  return method;
}

cil::FieldRef Rewriter::map_field(cil::FieldRefId id) {
  cil::FieldRef field = from_[id];
  update(field.owner);
  update(field.type);
  return field;
}

void Rewriter::apply(cil::CustomAttributes& attributes) {
  for (cil::CustomAttribute& attribute : attributes) update(attribute.constructor);
}

void Rewriter::apply(std::vector<cil::GenericParameter>& parameters) {
  for (cil::GenericParameter& parameter : parameters) {
    for (cil::TypeId& constraint : parameter.constraints) update(constraint);
    apply(parameter.attributes);
  }
}

void Rewriter::apply(std::vector<cil::Accessor>& accessors) {
  for (cil::Accessor& accessor : accessors) update(accessor.method);
}

void Rewriter::apply(cil::MethodBody& body) {
  for (cil::Local& local : body.locals) update(local.type);
  for (cil::Instruction& instruction : body.code) update(instruction);
  for (cil::ExceptionClause& clause : body.clauses) update(clause.catch_type);
}

void Rewriter::apply(cil::FieldDef& field) {
  update(field.type);
  apply(field.attributes);
}

void Rewriter::apply(cil::MethodDef& method) {
  update(method.signature);
  apply(method.generic_parameters);
  apply(method.attributes);
  apply(method.result.attributes);
  for (cil::ParameterDef& parameter : method.parameters) apply(parameter.attributes);
  if (method.body) apply(*method.body);
}

void Rewriter::apply_to_header(cil::TypeDef& type) {
  update(type.name);
  if (type.base) update(*type.base);
  for (cil::InterfaceImplementation& implemented : type.interfaces) {
    update(implemented.type);
    apply(implemented.attributes);
  }
  apply(type.generic_parameters);
  apply(type.attributes);
}

void Rewriter::apply(cil::TypeDef& type) {
  apply_to_header(type);
  for (cil::FieldDef& field : type.fields) apply(field);
  for (cil::MethodDef& method : type.methods) apply(method);
  for (cil::MethodOverride& entry : type.overrides) {
    update(entry.declaration);
    update(entry.body);
  }
  for (cil::PropertyDef& property : type.properties) {
    update(property.signature);
    apply(property.accessors);
    apply(property.attributes);
  }
  for (cil::EventDef& event : type.events) {
    if (event.type) update(*event.type);
    apply(event.accessors);
    apply(event.attributes);
  }
}

void Rewriter::apply_to_manifest(cil::Module& module) {
  apply(module.attributes);
  if (module.assembly) apply(module.assembly->identity.attributes);
  for (cil::AssemblyName& reference : module.assembly_references) apply(reference.attributes);
  for (cil::ExportedType& exported : module.exported_types) update(exported.name);
  if (module.entry_point) update(*module.entry_point);
}

void Rewriter::apply(cil::Module& module) {
  for (cil::TypeDef& type : module.types) apply(type);
  apply_to_manifest(module);
}

}  // namespace cilfuzz::editing
