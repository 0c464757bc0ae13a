// The peephole pass after register allocation: what turns out to be needless once locations are known.
#include "jit/opt/passes.hpp"
#include "jit/regalloc/allocation.hpp"

namespace cilfuzz::jit {
namespace {

void improve(Function& function, const Allocation& allocation, Instruction& instruction) {
  if (instruction.op != Op::Move && instruction.op != Op::Extend && instruction.op != Op::Lea) return;
  const Location& target = allocation[instruction.result];
  const bool is_in_place = function.is_register(instruction.a()) && allocation[instruction.a()] == target;
  if (instruction.op == Op::Move && is_in_place) return remove(instruction);
  if (!target.is_register()) return;

  if (instruction.op == Op::Move) {
    if (function.is_constant(instruction.a(), 0)) instruction.form = Form::Clear;
  } else if (instruction.op == Op::Extend) {
    if (is_in_place && instruction.access == Access::U32 && instruction.type == Type::I32)
      remove(instruction);
  } else if (is_in_place && instruction.operands.size() == 1) {
    instruction.become(Op::Add, {instruction.a(), function.constant(instruction.type, instruction.offset)});
    instruction.form =
        instruction.offset == 1 || instruction.offset == -1 ? Form::Increment : Form::Immediate;
    instruction.offset = 0;
  }
}

/// Sends the predecessors of a block that only jumps straight to its target.
void bypass(Function& function, Block& block) {
  if (block.first->op != Op::Jump || &block == &function.entry() || block.successors[0] == &block) return;
  while (!block.predecessors.empty()) {
    Block& from = *block.predecessors.back();
    for (size_t edge = 0; edge < from.successors.size(); ++edge) {
      if (from.successors[edge] == &block) function.redirect_edge(from, edge, *block.successors[0]);
    }
  }
  function.remove_edge(block, 0);
  function.unplace(block);
}

}  // namespace

void late_peephole(Function& function, const Allocation& allocation) {
  for (Block& block : function.blocks()) {
    for (Instruction& instruction : block) improve(function, allocation, instruction);
    bypass(function, block);
  }
}

}  // namespace cilfuzz::jit
