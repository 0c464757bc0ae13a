#include <algorithm>

#include "reference-runtime/cil/rewriter.hpp"
#include "reference-runtime/formats/metadata/metadata.hpp"

namespace cilfuzz::formats {
namespace {

bool is_usage(const cil::Instruction& instruction) {
  using Holds = cil::Instruction::Holds;
  const Holds holds = instruction.holds();
  return holds == Holds::Type || holds == Holds::Method || holds == Holds::Field ||
         instruction.operation() == cil::Operation::Readonly;
}

bool is_catch(const cil::ExceptionClause& clause) { return clause.kind == cil::ClauseKind::Catch; }

cil::MethodBody usages_of(const cil::MethodBody& body) {
  cil::MethodBody usages;
  std::copy_if(body.code.begin(), body.code.end(), std::back_inserter(usages.code), is_usage);
  for (const cil::ExceptionClause& clause : body.clauses) {
    if (is_catch(clause)) usages.code.emplace_back(cil::Opcode::Isinst, clause.catch_type);
  }
  return usages;
}

// What only a compiler or a debugger wants is left out.

void strip(std::vector<cil::GenericParameter>& parameters) {
  for (cil::GenericParameter& parameter : parameters) parameter.attributes.clear();
}

void strip(cil::MethodDef& method, bool has_generic_owner) {
  const bool is_generic = has_generic_owner || !method.generic_parameters.empty();
  if (method.body) method.body = is_generic ? usages_of(*method.body) : cil::MethodBody();
  method.parameters.clear();
  method.result = {};
  method.security.clear();
  strip(method.generic_parameters);
}

void strip(cil::TypeDef& type) {
  type.security.clear();
  strip(type.generic_parameters);
  for (cil::InterfaceImplementation& listed : type.interfaces) listed.attributes.clear();
  for (cil::FieldDef& field : type.fields) field.marshal.clear();
  for (cil::MethodDef& method : type.methods) strip(method, !type.generic_parameters.empty());
  for (cil::PropertyDef& it : type.properties)
    it = {it.name, it.signature, it.flags, std::nullopt, it.accessors};
  for (cil::EventDef& event : type.events) event.attributes.clear();
}

}  // namespace

cil::Module without_code(const cil::Module& module) {
  // A new module has none of the references that only code made.
  cil::Module stripped;
  stripped.name = module.name;
  if (const auto& assembly = module.assembly) {
    const cil::AssemblyName& it = assembly->identity;
    stripped.assembly = {{.name = it.name, .version = it.version, .attributes = it.attributes}};
  }
  stripped.types = module.types;
  stripped.data = module.data;
  stripped.exported_types = module.exported_types;
  stripped.entry_point = module.entry_point;
  for (cil::TypeDef& type : stripped.types) strip(type);
  cil::Rewriter(module, stripped).apply(stripped);
  return stripped;
}

uint32_t usage_of_instruction(const cil::MethodBody& body, uint32_t at) {
  return static_cast<uint32_t>(std::count_if(body.code.begin(), body.code.begin() + at, is_usage));
}

uint32_t usage_of_clause(const cil::MethodBody& body, size_t clause) {
  const auto earlier = std::span(body.clauses).first(clause);
  return usage_of_instruction(body, static_cast<uint32_t>(body.code.size())) +
         static_cast<uint32_t>(std::count_if(earlier.begin(), earlier.end(), is_catch));
}

}  // namespace cilfuzz::formats
