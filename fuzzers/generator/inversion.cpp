#include "fuzzers/generator/inversion.hpp"

#include <algorithm>

#include "fuzzers/generator/counting.hpp"
#include "fuzzers/generator/respelling.hpp"

namespace cilfuzz::generator {
namespace {

using enum Opcode;

/// A number of the same sort, integer or float, as that on top of the stack before `at`. Void unless the
/// instructions just before show it, for to type the whole method would cost more than the rest are worth.
TypeKind type_before(const cil::Module& module, const cil::MethodDef& method, uint32_t at) {
  while (at-- > 0) {
    const Instruction& instruction = method.body->code[at];
    const auto number = [&] { return size_t{instruction.variable()}; };
    switch (instruction.operation()) {
      // The result is of the same sort as the last operand.
      case Operation::Add:
      case Operation::Sub:
      case Operation::Mul:
      case Operation::Neg: continue;
      case Operation::And:
      case Operation::Ldlen: return TypeKind::I4;
      case Operation::Ldc:
      case Operation::Conv: return instruction.info().type;
      case Operation::Ldloc: return module[method.body->locals[number()].type].kind;
      case Operation::Ldarg: {
        const cil::Signature& signature = module[method.signature];
        const size_t first = signature.has_this ? 1 : 0;
        return number() < first ? TypeKind::Void : module[signature.parameters[number() - first]].kind;
      }
      default: return TypeKind::Void;
    }
  }
  return TypeKind::Void;
}

/// On floats, a branch that is not taken for a NaN has an opposite that is (III.3.6 to III.3.13).
Opcode opposite_on_floats(Opcode branch) {
  constexpr std::pair<Opcode, Opcode> kPairs[] = {{Blt, BgeUn}, {Ble, BgtUn}, {Bgt, BleUn}, {Bge, BltUn}};
  for (const auto& [ordered, unordered] : kPairs) {
    if (branch == ordered || branch == unordered) return branch == ordered ? unordered : ordered;
  }
  return opposite_of(branch);
}

std::optional<Opcode> opposite_at(const cil::Module& module, const cil::MethodDef& method, uint32_t at) {
  const Opcode branch = cil::long_form(method.body->code[at].opcode());
  switch (branch) {
    case Brtrue: return Brfalse;
    case Brfalse: return Brtrue;
    case Beq:
    case BneUn: return opposite_of(branch);
    default: break;
  }
  const TypeKind type = type_before(module, method, at);
  if (type == TypeKind::R4 || type == TypeKind::R8) return opposite_on_floats(branch);
  const bool is_of_integers = is_builtin(type) && type != TypeKind::Void && is_integer(kind_of(type));
  return is_of_integers ? std::optional(opposite_of(branch)) : std::nullopt;
}

/// If it does, the code has an instruction and a label more.
bool invert(Context& context, cil::MethodDef& method, uint32_t at) {
  const std::optional<Opcode> opposite = opposite_at(context.module, method, at);
  if (!opposite) return false;
  std::vector<Instruction>& code = method.body->code;
  const Label skip{method.body->label_count};
  const std::array pair{Instruction(cil::short_form(*opposite), skip), Instruction(BrS, code[at].label())};
  if (!can_respell(context.module, pair, context.omitted)) return false;
  code[at] = pair[0];
  code.insert(code.begin() + at + 1, {pair[1], Instruction::mark(method.body->new_label())});
  return true;
}

bool is_conditional_jump(const Instruction& instruction) {
  return !instruction.is_label() && instruction.holds() == Instruction::Holds::Label &&
         cil::falls_through(instruction.info().flow);
}

/// The ranges are those of one method.
void invert_some(Context& context, std::span<CodeRange> ranges, uint32_t percent) {
  cil::MethodDef& method = context.module.types[ranges.front().type].methods[ranges.front().method];
  std::vector<Instruction>& code = method.body->code;
  uint32_t added = 0;
  for (CodeRange& range : ranges) {
    range.begin += added;
    range.end += added;
    for (uint32_t at = range.begin; at < range.end; ++at) {
      if (!is_conditional_jump(code[at]) || !context.random.percent(percent) || !invert(context, method, at))
        continue;
      added += 2;
      range.end += 2;
      ++context.program.subject_instructions;
    }
  }
  if (added == 0) return;
  // A short branch may no longer reach.
  const cil::CodeLayout layout = cil::lay_out(*method.body);
  for (size_t at = 0; at < code.size(); ++at) code[at].set_opcode(layout.opcodes[at]);
}

}  // namespace

void invert_branches(Context& context) {
  std::vector<CodeRange>& subject = context.program.subject;
  for (auto first = subject.begin(); first != subject.end();) {
    const auto last = std::find_if(first, subject.end(), [&](const CodeRange& it) {
      return it.type != first->type || it.method != first->method;
    });
    if (context.random.percent(60)) invert_some(context, {first, last}, context.random.pick({15U, 50U}));
    first = last;
  }
}

}  // namespace cilfuzz::generator
