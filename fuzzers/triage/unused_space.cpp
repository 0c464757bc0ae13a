#include "fuzzers/triage/unused_space.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "fuzzers/editing/edits.hpp"

namespace cilfuzz::triage {
namespace {

using Holds = cil::Instruction::Holds;

/// Fewer are often left for other reasons: to match a delegate, or to move a value into some register.
constexpr size_t kManyIgnored = 4;

std::set<std::string_view> names_in_use(const cil::Module& program) {
  std::set<std::string_view> names;
  for (const cil::TypeDef& type : program.types) {
    for (const cil::MethodOverride& pair : type.overrides)
      names.insert({program[pair.declaration].name, program[pair.body].name});
  }
  for (const editing::MethodIndex index : editing::methods_with_code(program)) {
    for (const cil::Instruction& instruction : method_at(program, index).body->code) {
      if (instruction.holds() == Holds::Method) names.insert(program[instruction.method()].name);
      if (instruction.holds() == Holds::Field) names.insert(program[instruction.field()].name);
    }
  }
  return names;
}

size_t ignored_parameters(const cil::Module& program, const cil::MethodDef& method) {
  if (!method.body) return 0;
  std::set<uint32_t> used;
  for (const cil::Instruction& instruction : method.body->code) {
    if (instruction.opcode() == cil::Opcode::Jmp) return 0;
    const std::optional<editing::Variable> variable = editing::Variable::used_by(instruction);
    if (variable && variable->is_argument && (method.is_static() || variable->number > 0))
      used.insert(variable->number);
  }
  return program[method.signature].parameters.size() - used.size();
}

}  // namespace

bool has_unused_space(const cil::Module& program) {
  const std::set<std::string_view> used = names_in_use(program);
  const auto is_idle_field = [&](const cil::FieldDef& field) {
    const bool is_of_enum = (field.flags & cil::field_flags::kRuntimeSpecialName) != 0;
    return !field.is_static() && !is_of_enum && !used.contains(field.name);
  };
  const auto is_idle_method = [&](const cil::MethodDef& method) {
    const bool is_virtual = (method.flags & cil::method_flags::kVirtual) != 0;
    return (is_virtual && method.body && !used.contains(method.name)) ||
           ignored_parameters(program, method) >= kManyIgnored;
  };
  return std::any_of(program.types.begin(), program.types.end(), [&](const cil::TypeDef& type) {
    return type.size > 1 || std::any_of(type.fields.begin(), type.fields.end(), is_idle_field) ||
           std::any_of(type.methods.begin(), type.methods.end(), is_idle_method);
  });
}

}  // namespace cilfuzz::triage
