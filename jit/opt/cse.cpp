// Common subexpressions: an instruction goes if an equal one dominates it. That covers checked arithmetic and
// class initialisation too, since control got past the first without an exception.
#include <algorithm>

#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// Null and bounds checks have passes of their own.
bool is_repeatable(const Instruction& instruction) {
  switch (instruction.op) {
    case Op::Move:
    case Op::Phi: return false;
    case Op::Load: return instruction.is_invariant;
    case Op::Check: return instruction.service != Service::ThrowIndexOutOfRange;
    case Op::InitializeClass: return true;
    default:
      return instruction.has(traits::kPure) ||
             (instruction.op >= Op::AddOvf && instruction.op <= Op::MulOvfUn);
  }
}

/// The same whatever the order of the operands.
size_t hash_of(const Instruction& instruction) {
  constexpr size_t kOddMultiplier = 0x9E3779B1;
  size_t sum = static_cast<size_t>(instruction.op) * 64 + static_cast<uint32_t>(instruction.offset);
  for (const Value operand : instruction.operands) sum += size_t{index_of(operand)} * index_of(operand);
  return sum * kOddMultiplier >> 16;
}

bool are_equal(const Function& function, const Instruction& left, const Instruction& right) {
  if (left.op != right.op || left.access != right.access || left.condition != right.condition ||
      left.service != right.service || left.offset != right.offset ||
      function.type_of(left.result) != function.type_of(right.result)) {
    return false;
  }
  return std::equal(left.operands.begin(), left.operands.end(), right.operands.begin(),
                    right.operands.end()) ||
         (left.has(traits::kCommutative) && left.a() == right.b() && left.b() == right.a());
}

}  // namespace

void eliminate_common_subexpressions(Function& function) {
  // A cache, not a set: a collision only loses a chance.
  const auto latest =
      function.arena.array<const Instruction*>(std::bit_ceil(size_t{2} * function.value_count()));
  function.rewrite([&](Instruction& instruction) {
    if (!is_repeatable(instruction)) return;
    const Instruction*& earlier = latest[hash_of(instruction) & (latest.size() - 1)];
    if (earlier == nullptr || !are_equal(function, *earlier, instruction) ||
        !earlier->block->dominates(*instruction.block)) {
      earlier = &instruction;
    } else if (instruction.result != Value::None) {
      function.replace(instruction, earlier->result);
    } else {
      remove(instruction);
    }
  });
}

}  // namespace cilfuzz::jit
