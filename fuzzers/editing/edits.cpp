#include "fuzzers/editing/edits.hpp"

#include <algorithm>

#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/cil/operand_types.hpp"

namespace cilfuzz::editing {

using cil::Instruction;
using cil::Operation;
using cil::TypeKind;

Code conversion(cil::StackKind from, cil::StackKind to) {
  using enum cil::Opcode;
  constexpr std::array kByKind{ConvI4, ConvI8, ConvI, ConvR4, ConvR8};
  return from == to ? Code{} : Code{kByKind.at(cil::index_of(to))};
}

void replace(cil::MethodBody& body, Span span, std::span<const Instruction> code) {
  const auto first = body.code.begin() + span.begin;
  const auto last = body.code.begin() + span.end;
  std::erase_if(body.clauses, [&](const cil::ExceptionClause& clause) {
    const Instruction mark = Instruction::mark(clause.try_begin);
    return std::find(first, last, mark) != last && std::find(code.begin(), code.end(), mark) == code.end();
  });
  body.code.insert(body.code.erase(first, last), code.begin(), code.end());
}

bool is_store(const Instruction& instruction) {
  return instruction.operation() == Operation::Starg || instruction.operation() == Operation::Stloc;
}

bool is_address(const Instruction& instruction) {
  return instruction.operation() == Operation::Ldarga || instruction.operation() == Operation::Ldloca;
}

std::optional<Variable> Variable::used_by(const Instruction& instruction) {
  const Operation operation = instruction.operation();
  if (operation < Operation::Ldarg || operation > Operation::Stloc) return std::nullopt;
  return Variable{operation <= Operation::Starg, instruction.variable()};
}

Instruction Variable::like(const Instruction& model) const {
  if (is_store(model)) return store();
  return is_address(model) ? address() : load();
}

Variable add_local(cil::MethodBody& body, cil::TypeId type) {
  body.init_locals = true;
  return {false, body.add_local(type)};
}

std::optional<cil::TypeId> type_of(const cil::Module& module, const cil::MethodDef& method,
                                   Variable variable) {
  if (!variable.is_argument) return method.body->locals[variable.number].type;
  const cil::Signature& signature = module[method.signature];
  const uint32_t hidden = signature.has_this && !signature.explicit_this ? 1 : 0;
  if (variable.number < hidden) return std::nullopt;
  return signature.parameters[variable.number - hidden];
}

std::optional<cil::StackKind> numeric_kind(cil::TypeId type) {
  if (type < cil::builtin(TypeKind::Bool) || type > cil::builtin(TypeKind::U)) return std::nullopt;
  return cil::stack_kind_of(static_cast<TypeKind>(type));
}

std::optional<uint32_t> definition_of(const cil::Module& module, cil::TypeId type) {
  const cil::Type& named =
      module[module[type].kind == TypeKind::GenericInstance ? module[type].element : type];
  if (named.kind != TypeKind::Class && named.kind != TypeKind::ValueType) return std::nullopt;
  const cil::TypeDef* definition = module.find_type(named.name);
  if (definition == nullptr) return std::nullopt;
  return static_cast<uint32_t>(definition - module.types.data());
}

cil::TypeId core_class(cil::Module& module, std::string_view name) {
  std::vector<cil::AssemblyName>& references = module.assembly_references;
  const auto known =
      std::find_if(references.begin(), references.end(), [](const cil::AssemblyName& reference) {
        return reference.name == "mscorlib" || reference.name == "System.Runtime";
      });
  const cil::AssemblyName& library =
      known != references.end() ? *known : references.emplace_back(cil::mscorlib_reference());
  return module.class_type(module.intern(cil::TypeName{.assembly = library.name, .name = std::string(name)}));
}

}  // namespace cilfuzz::editing
