// What a function does with the slots of its frame.
#pragma once

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

/// Whether an operand is only where an instruction reads or writes, so that the address goes no further.
inline bool is_accessed_in_place(const Instruction& instruction, size_t operand) {
  switch (instruction.op) {
    case Op::Load:
    case Op::Store: return operand == 0;
    case Op::Copy:
    case Op::Zero: return true;
    default: return instruction.is_call() && instruction.struct_sizes[operand] != 0;
  }
}

/// By slot: whether anything but the function's own loads and stores, by name, can reach it.
inline std::span<bool> find_escaped_slots(Function& function) {
  const std::span<bool> escaped = function.arena.array<bool>(function.slots.size());
  if (escaped.empty()) return escaped;
  for (size_t slot = 0; slot < escaped.size(); ++slot) escaped[slot] = function.slots[slot].is_exposed;
  for (const Block* block : function.flow()) {
    for (Instruction& instruction : *block) {
      instruction.for_each_operand([&](const Value& operand) {
        if (function.is_slot_address(operand) &&
            !is_accessed_in_place(instruction, &operand - instruction.operands.data())) {
          escaped[function[operand].slot] = true;
        }
      });
    }
  }
  return escaped;
}

}  // namespace cilfuzz::jit
