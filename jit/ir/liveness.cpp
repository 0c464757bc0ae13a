#include "jit/ir/liveness.hpp"

namespace cilfuzz::jit {
namespace {

struct Mention {
  const Block* block;
  Value value;
};

}  // namespace

Liveness::Liveness(Function& function, Of tracked)
    : bits_(function.arena.array<uint32_t>(function.value_count(), kLocal)),
      globals_(function.arena.vector<Value>(64)) {
  Arena& arena = function.arena;
  const auto is_tracked = [&](Value value) {
    return tracked == Of::Variables ? function[value].kind == ValueKind::Variable
                                    : function.is_register(value);
  };

  // The first mention of a register in a block is either a use of what came in, or its end.
  const std::span<const Block*> mentioned_in = arena.array<const Block*>(function.value_count());
  Vector<Mention> uses = arena.vector<Mention>(function.value_count());
  Vector<Mention> definitions = arena.vector<Mention>(function.value_count());
  const std::span<Block* const> blocks = function.flow();
  for (const Block* block : blocks) {
    const auto is_first_mention = [&](Value value) {
      return is_tracked(value) && std::exchange(mentioned_in[index_of(value)], block) != block;
    };
    for (const Instruction& instruction : *block) {
      for (const Value operand : instruction.operands) {
        if (!is_first_mention(operand)) continue;
        uses.push_back({block, operand});
        if (bits_[index_of(operand)] != kLocal) continue;
        bits_[index_of(operand)] = static_cast<uint32_t>(globals_.size());
        globals_.push_back(operand);
      }
      if (is_first_mention(instruction.result)) definitions.push_back({block, instruction.result});
    }
  }

  words_ = (globals_.size() + 63) / 64;
  live_in_ = arena.array<uint64_t>(blocks.size() * words_);
  live_out_ = arena.array<uint64_t>(blocks.size() * words_);
  const std::span<uint64_t> killed = arena.array<uint64_t>(blocks.size() * words_);
  const auto add = [&](std::span<uint64_t> sets, const Mention& mention) {
    const uint32_t bit = bits_[index_of(mention.value)];
    if (bit != kLocal) set(sets, *mention.block)[bit / 64] |= uint64_t{1} << bit % 64;
  };
  for (const Mention& use : uses) add(live_in_, use);
  for (const Mention& definition : definitions) add(killed, definition);
  solve(function, killed);
}

void Liveness::solve(Function& function, std::span<uint64_t> killed) {
  const std::span<Block* const> blocks = function.flow();
  for (bool repeat = words_ != 0; repeat;) {
    bool changed = false;
    bool has_cycle = false;
    for (auto at = blocks.rbegin(); at != blocks.rend(); ++at) {
      const Block& block = **at;
      const std::span<uint64_t> out = set(live_out_, block);
      for (const Block* successor : block.successors) {
        has_cycle |= successor->order <= block.order;
        const std::span<uint64_t> theirs = set(live_in_, *successor);
        for (size_t word = 0; word < words_; ++word) out[word] |= theirs[word];
      }
      const std::span<uint64_t> in = set(live_in_, block);
      for (size_t word = 0; word < words_; ++word) {
        const uint64_t now = in[word] | (out[word] & ~set(killed, block)[word]);
        changed |= std::exchange(in[word], now) != now;
      }
    }
    repeat = changed && has_cycle;
  }
}

}  // namespace cilfuzz::jit
