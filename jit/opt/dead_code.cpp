// Removes what has no effect and feeds nothing that has one, and stores to a slot that is never read. A load
// may go because its null check is an instruction of its own.
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// By slot.
std::span<bool> find_read_slots(Function& function) {
  const std::span<bool> is_read = function.arena.array<bool>(function.slots.size());
  if (is_read.empty()) return is_read;
  for (size_t slot = 0; slot < is_read.size(); ++slot) is_read[slot] = function.slots[slot].is_exposed;
  for (const Block* block : function.flow()) {
    for (Instruction& instruction : *block) {
      instruction.for_each_operand([&](const Value& operand) {
        if (function.is_slot_address(operand) &&
            (instruction.op != Op::Store || &operand != instruction.operands.data()))
          is_read[function[operand].slot] = true;
      });
    }
  }
  return is_read;
}

}  // namespace

void remove_dead_code(Function& function) {
  const std::span<const bool> is_read = find_read_slots(function);
  const std::span<bool> is_used = function.arena.array<bool>(function.value_count());
  const auto has_effect = [&](const Instruction& instruction) {
    if (instruction.op == Op::Store && function.is_slot_address(instruction.a())) {
      return is_read[function[instruction.a()].slot];
    }
    return !instruction.has(traits::kPure | traits::kReads);
  };

  Vector<const Instruction*> pending = function.arena.vector<const Instruction*>(function.value_count());
  const auto use_operands = [&](const Instruction& instruction) {
    for (const Value operand : instruction.operands) {
      const Instruction* definition = function[operand].definition;
      if (definition != nullptr && !std::exchange(is_used[index_of(operand)], true))
        pending.push_back(definition);
    }
  };
  Vector<Instruction*> removable = function.arena.vector<Instruction*>(function.value_count());
  for (const Block* block : function.flow()) {
    for (Instruction& instruction : *block) {
      if (has_effect(instruction)) {
        use_operands(instruction);
      } else {
        removable.push_back(&instruction);
      }
    }
  }
  for (size_t next = 0; next < pending.size(); ++next) use_operands(*pending[next]);
  for (Instruction* instruction : removable) {
    if (!is_used[index_of(instruction->result)]) remove(*instruction);
  }
}

}  // namespace cilfuzz::jit
