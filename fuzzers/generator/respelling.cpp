#include "fuzzers/generator/respelling.hpp"

#include <algorithm>

#include "fuzzers/generator/numbers.hpp"

namespace cilfuzz::generator {
namespace {

using cil::Instruction;

std::vector<Instruction> other_encodings_of(const Instruction& instruction) {
  const Opcode widest = cil::long_form(instruction.opcode());
  const auto as = [&](Opcode opcode) {
    Instruction other = instruction;
    other.set_opcode(opcode);
    return other;
  };
  if (instruction.holds() == Instruction::Holds::Label) return {as(widest), as(cil::short_form(widest))};
  if (instruction.holds() != Instruction::Holds::Integer || cil::short_form(widest) == widest) return {};
  std::vector forms{Instruction::shortest(widest, static_cast<int32_t>(instruction.integer())), as(widest)};
  if (forms.front().opcode() != widest) forms.insert(forms.begin() + 1, as(cil::short_form(widest)));
  return forms;
}

/// A load or a store names its type either in its opcode or in its operand.
std::vector<Instruction> other_typings_of(const cil::Module& program, const Instruction& instruction) {
  const Operation operation = instruction.operation();
  const auto is_generic = [&](const cil::OpcodeInfo& row) {
    return row.operation == operation && row.operand == cil::OperandKind::Type;
  };
  const bool has_operand = is_generic(instruction.info());
  const TypeKind type = has_operand ? program[instruction.type()].kind : instruction.info().type;
  if (!is_builtin(type) || type == TypeKind::Object || type == TypeKind::String || type == TypeKind::TypedRef)
    return {};
  if (has_operand) return {typed_opcode(operation, type)};
  const auto* generic = std::find_if(cil::kOpcodeTable.begin(), cil::kOpcodeTable.end(), is_generic);
  return {{static_cast<Opcode>(generic - cil::kOpcodeTable.begin()), cil::builtin(type)}};
}

std::vector<Instruction> others_for(const cil::Module& program, const Instruction& instruction) {
  switch (instruction.operation()) {
    case Operation::Ldind:
    case Operation::Stind:
    case Operation::Ldelem:
    case Operation::Stelem: return other_typings_of(program, instruction);
    default: return other_encodings_of(instruction);
  }
}

/// C# has `callvirt` for this, which checks for null.
bool calls_on_object(const cil::Module& program, const Instruction& instruction) {
  if (instruction.opcode() != Opcode::Call) return false;
  const cil::MethodRef& method = program[instruction.method()];
  const cil::Type& owner = program[method.owner];
  const TypeKind kind = owner.kind == TypeKind::GenericInstance ? program[owner.element].kind : owner.kind;
  return (kind == TypeKind::Class || kind == TypeKind::Object || kind == TypeKind::String) &&
         program[method.signature].has_this && method.name != ".ctor";
}

}  // namespace

std::optional<Instruction> respelled(const cil::Module& program, const Instruction& instruction,
                                     const verdict::Omissions& omitted) {
  if (omitted.has_member_of(program, instruction)) return std::nullopt;
  if (omitted.keeps_to_csharp() && calls_on_object(program, instruction))
    return Instruction(Opcode::Callvirt, instruction.method());
  if (!omitted.has(instruction.opcode())) return instruction;
  for (const Instruction& other : others_for(program, instruction)) {
    if (!omitted.has(other.opcode())) return other;
  }
  return std::nullopt;
}

bool can_respell(const cil::Module& program, std::span<const Instruction> code,
                 const verdict::Omissions& omitted) {
  return std::all_of(code.begin(), code.end(),
                     [&](const Instruction& it) { return respelled(program, it, omitted).has_value(); });
}

void respell(cil::Module& program, const verdict::Omissions& omitted) {
  for (cil::TypeDef& type : program.types) {
    for (cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      std::vector<Instruction>& code = method.body->code;
      for (Instruction& instruction : code)
        instruction = respelled(program, instruction, omitted).value_or(instruction);
      // A short branch may not reach.
      const cil::CodeLayout layout = cil::lay_out(*method.body);
      for (size_t at = 0; at < code.size(); ++at) code[at].set_opcode(layout.opcodes[at]);
    }
  }
}

}  // namespace cilfuzz::generator
