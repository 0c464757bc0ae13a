// What a coverage-guided fuzzer cannot learn from the compiler's edges alone. One importer function serves
// many opcodes and types, and one loop of a pass rewrites many operations.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "jit/ir/instruction.hpp"
#include "jit/stages.hpp"
#include "reference-runtime/cil/stack_typing.hpp"

namespace cilfuzz::jit {

struct Compilation;

/// Receives the number of a counter to increment, which is below kFeedbackCounters.
using Feedback = std::function<void(size_t counter)>;

namespace counters {

/// An operand has one of the stack's kinds, or is absent.
inline constexpr size_t kOperandKinds = cil::index_of(cil::StackKind::Unknown) + 1;
inline constexpr cil::StackKind kAbsent = cil::StackKind::Unknown;
inline constexpr size_t kOfOpcodes = cil::kOpcodeCount * kOperandKinds * kOperandKinds;
inline constexpr size_t kOpCount = traits::kOfOps.size();

/// An opcode was compiled with these as its last two operands.
constexpr size_t of_opcode(cil::Opcode opcode, cil::StackKind below, cil::StackKind top) {
  return (cil::index_of(opcode) * kOperandKinds + cil::index_of(below)) * kOperandKinds + cil::index_of(top);
}

/// A pass added, removed, moved or changed an instruction of this operation.
constexpr size_t of_rewrite(Stage pass, Op op) {
  return kOfOpcodes + cil::index_of(pass) * kOpCount + cil::index_of(op);
}

}  // namespace counters

inline constexpr size_t kFeedbackCounters = counters::kOfOpcodes + kStages.size() * counters::kOpCount;

/// Follows one compilation. It compares the IR before and after each pass, so no pass has to report anything.
class FeedbackProbe {
 public:
  explicit FeedbackProbe(const Feedback& feedback) : feedback_(feedback) {}

  void after(Stage stage, Compilation& compilation);

 private:
  void count_opcodes(Compilation& compilation) const;

  const Feedback& feedback_;
  std::array<uint64_t, counters::kOpCount> digests_{};  // Of all the instructions of each operation.
};

}  // namespace cilfuzz::jit
