#include "fuzzers/generator/rounding.hpp"

#include <array>

#include "fuzzers/generator/numbers.hpp"
#include "reference-runtime/cil/checks/method_typing.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::generator {
namespace {

/// The type to which the result of an instruction has yet to be rounded, or Void.
TypeKind unrounded_type(const cil::Module& module, const cil::MethodBody& body, const cil::StackTypes& stacks,
                        uint32_t at, const vm::Target& target) {
  const Opcode opcode = body.code[at].opcode();
  if (opcode == Opcode::Call && target.may_extend_floats()) {
    const cil::MethodRef& callee = module[body.code[at].method()];
    const TypeKind result = module[module[callee.signature].result].kind;
    const bool computes =
        is_float(kind_of(result)) && describe(module, callee.owner).starts_with("System.Math");
    return computes && cil::find_prefix(body, at, Operation::Tail) == nullptr ? result : TypeKind::Void;
  }
  const bool is_other_arithmetic = opcode == Opcode::Add || opcode == Opcode::Sub || opcode == Opcode::Div;
  if ((opcode != Opcode::Mul && !(is_other_arithmetic && target.may_extend_floats())) ||
      !is_float(stacks.peek(at).kind))
    return TypeKind::Void;
  return type_of(std::max(stacks.peek(at).kind, stacks.peek(at, 1).kind));
}

/// Returns where each element of the code has moved to, and then where it ends.
std::vector<uint32_t> add_conversions(const cil::Module& module, cil::MethodBody& body,
                                      const cil::StackTypes& stacks, const vm::Target& target) {
  std::vector<cil::Instruction> code;
  std::vector<uint32_t> positions;
  for (uint32_t at = 0; at < body.code.size(); ++at) {
    positions.push_back(static_cast<uint32_t>(code.size()));
    code.push_back(body.code[at]);
    const TypeKind type =
        stacks.is_reachable(at) ? unrounded_type(module, body, stacks, at, target) : TypeKind::Void;
    if (type == TypeKind::Void) continue;
    const Opcode conversion = typed_opcode(Operation::Conv, type);
    if (body.code[at + 1].opcode() != conversion) code.emplace_back(conversion);
  }
  positions.push_back(static_cast<uint32_t>(code.size()));
  body.code = std::move(code);
  // A short branch may no longer reach.
  const cil::CodeLayout layout = cil::lay_out(body);
  for (size_t at = 0; at < body.code.size(); ++at) body.code[at].set_opcode(layout.opcodes[at]);
  return positions;
}

}  // namespace

void round_floats(Program& program, const vm::Target& target) {
  const bool has_floats = program.features.has(Feature::Float32) || program.features.has(Feature::Float64);
  if (!has_floats || !target.may_fuse_products()) return;
  cil::Module& module = program.module;
  const std::array libraries{&corlib::core_library()};
  cil::TypeSystem types(module, libraries);
  cil::Members members(types);
  cil::MethodTyping typing(types, members);
  auto range = program.subject.begin();
  for (uint32_t type = 0; type < module.types.size(); ++type) {
    for (uint32_t index = 0; index < module.types[type].methods.size(); ++index) {
      cil::MethodDef& method = module.types[type].methods[index];
      if (!method.body) continue;
      const std::vector<uint32_t> positions =
          add_conversions(module, *method.body, typing.type(module.types[type], method), target);
      for (; range != program.subject.end() && range->type == type && range->method == index; ++range) {
        program.subject_instructions +=
            (positions[range->end] - range->end) - (positions[range->begin] - range->begin);
        range->begin = positions[range->begin];
        range->end = positions[range->end];
      }
    }
  }
}

}  // namespace cilfuzz::generator
