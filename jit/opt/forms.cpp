// Chooses encodings: immediate operands, inline allocation and jump tables.
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// With fewer cases, comparing with each is as quick.
constexpr size_t kSmallestJumpTable = 4;

bool has_immediate_form(const Instruction& instruction) {
  switch (instruction.op) {
    case Op::Add:
    case Op::Sub:
    case Op::Mul:
    case Op::And:
    case Op::Or:
    case Op::Xor:
    case Op::Shl:
    case Op::Shr:
    case Op::ShrUn:
    case Op::Rotate:
    case Op::AddOvf:
    case Op::AddOvfUn:
    case Op::SubOvf:
    case Op::SubOvfUn:
    case Op::MulOvf:
    case Op::Store: return true;
    default: return instruction.has_condition();
  }
}

void put_constant_last(const Function& function, Instruction& instruction) {
  if (!function.is_constant(instruction.a())) return;
  if (!instruction.has_condition() && !instruction.has(traits::kCommutative)) return;
  std::swap(instruction.operands[0], instruction.operands[1]);
  instruction.condition = swap(instruction.condition);
}

}  // namespace

/// An immediate has 32 bits, which a 64-bit operation sign-extends.
void select_immediates(Function& function) {
  function.rewrite([&](Instruction& instruction) {
    if (!has_immediate_form(instruction) || (is_float(instruction.type) && instruction.op != Op::Store))
      return;
    if (instruction.form == Form::Pairs || bit_width(instruction.type) > bit_width(function.word)) return;
    put_constant_last(function, instruction);
    if (!function.is_constant(instruction.b())) return;
    if (instruction.type == Type::F32 || fits_int32(function.bits(instruction.b()))) {
      instruction.form = instruction.form == Form::Test ? Form::TestImmediate : Form::Immediate;
    }
  });
}

void inline_allocations(Function& function) {
  function.rewrite([](Instruction& instruction) {
    if (instruction.is(Service::NewObject)) instruction.form = Form::Buffered;
  });
}

void select_jump_tables(Function& function) {
  for (const Block& block : function.blocks()) {
    if (block.terminator().op == Op::Switch && block.successors.size() > kSmallestJumpTable) {
      block.terminator().form = Form::Table;
    }
  }
}

}  // namespace cilfuzz::jit
