// What the planted faults have in common: ways to find the places where they strike.
#pragma once

#include <algorithm>

#include "jit/compilation.hpp"
#include "jit/faults/faults.hpp"
#include "jit/ir/builder.hpp"

namespace cilfuzz::jit::faults {

using enum Fault::When;
using enum vm::Architecture;

// One table for each file here.
std::span<const Fault> front_end();
std::span<const Fault> arithmetic();
std::span<const Fault> flow();
std::span<const Fault> memory();
std::span<const Fault> pairs();
std::span<const Fault> allocation();
std::span<const Fault> encoding();
std::span<const Fault> tables();
std::span<const Fault> tiers();
std::span<const Fault> breakages();

using Strike = void (*)(Function& function, Instruction& instruction);

/// A Fault::plant that offers `strike` each instruction with one of these operations.
template <Strike strike, Op... kOps>
void at(Compilation& compilation) {
  compilation.function.rewrite([&](Instruction& instruction) {
    const bool is_wanted = ((instruction.op == kOps) || ...);
    if (is_wanted) strike(compilation.function, instruction);
  });
}

inline bool is_in_loop(const Instruction& instruction) { return instruction.block->loop != nullptr; }
inline bool is_in_try(const Instruction& instruction) { return instruction.block->region != kNoRegion; }

inline bool is_check(const Instruction& instruction, Service thrower) {
  return instruction.op == Op::Check && instruction.service == thrower;
}

inline bool is_checked_arithmetic(const Instruction& instruction) {
  return instruction.op >= Op::AddOvf && instruction.op <= Op::MulOvfUn;
}

/// The nearest that satisfies `wanted`, back as far as the last join; or null.
template <class Predicate>
Instruction* earlier(const Instruction& from, const Predicate& wanted) {
  constexpr int kHorizon = 64;
  const Instruction* at = &from;
  for (int seen = 0; seen < kHorizon; ++seen) {
    const Block* above = at->block->only_predecessor();
    Instruction* next = at->previous != nullptr ? at->previous : above != nullptr ? above->last : nullptr;
    if (next == nullptr || wanted(*next)) return next;
    at = next;
  }
  return nullptr;
}

/// Whether any instruction of a function satisfies `wanted`.
template <class Predicate>
bool any_instruction(const Function& function, const Predicate& wanted) {
  for (const Block& block : function.blocks()) {
    for (const Instruction& instruction : block) {
      if (wanted(instruction)) return true;
    }
  }
  return false;
}

/// The instruction that defines a value as `x op constant`, or null.
inline const Instruction* with_constant(const Function& function, Value value, Op op) {
  const Instruction* definition = function.defined_by(value, op);
  return definition != nullptr && function.is_constant(definition->b()) ? definition : nullptr;
}

/// LtUn becomes Lt, and so on.
inline Condition without_un(Condition condition) {
  constexpr auto kDistance = static_cast<int>(Condition::LtUn) - static_cast<int>(Condition::Lt);
  return condition >= Condition::LtUn ? static_cast<Condition>(static_cast<int>(condition) - kDistance)
                                      : condition;
}

}  // namespace cilfuzz::jit::faults
