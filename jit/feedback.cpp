#include "jit/feedback.hpp"

#include "jit/compilation.hpp"
#include "reference-runtime/vm/metadata/resolved_body.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

uint64_t digest_of(const Instruction& instruction, const Allocation& allocation) {
  uint64_t digest = 1;
  const auto mix = [&](uint64_t part) { digest = (digest ^ part ^ (digest >> 29)) * 0x9E3779B97F4A7C15U; };
  mix(instruction.block->id);
  mix(cil::index_of(instruction.form));
  mix(cil::index_of(instruction.linkage));
  mix(cil::index_of(instruction.condition));
  mix(static_cast<uint32_t>(instruction.offset));
  for (const Value operand : instruction.operands) mix(index_of(operand));
  if (instruction.result != Value::None && !allocation.locations.empty())
    mix(allocation[instruction.result].is_register());
  return digest;
}

}  // namespace

void FeedbackProbe::after(Stage stage, Compilation& compilation) {
  if (stage == Stage::Import) count_opcodes(compilation);
  if (stage >= Stage::ShortBranches) return;

  std::array<uint64_t, counters::kOpCount> digests{};
  for (const Block& block : compilation.function.blocks()) {
    for (const Instruction& instruction : block)
      digests[cil::index_of(instruction.op)] += digest_of(instruction, compilation.allocation);
  }
  for (size_t op = 0; op < digests.size(); ++op) {
    if (info(stage).is_optional && digests[op] != digests_[op])
      feedback_(counters::of_rewrite(stage, static_cast<Op>(op)));
  }
  digests_ = digests;
}

void FeedbackProbe::count_opcodes(Compilation& compilation) const {
  const vm::ResolvedBody& body = compilation.environment.vm.metadata().body(compilation.function.method());
  for (uint32_t at = 0; at < body.il->code.size(); ++at) {
    const cil::Instruction& instruction = body.il->code[at];
    if (instruction.is_label() || !body.stacks.is_reachable(at)) continue;
    const int pops = instruction.info().pops;
    const auto operand = [&](uint32_t below_top) {
      const bool is_used = pops == cil::kVaries || static_cast<int>(below_top) < pops;
      return is_used && below_top < body.stacks.depth(at) ? body.stacks.peek(at, below_top).kind
                                                          : counters::kAbsent;
    };
    feedback_(counters::of_opcode(instruction.opcode(), operand(1), operand(0)));
  }
}

}  // namespace cilfuzz::jit
