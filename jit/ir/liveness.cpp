// Liveness by path exploration (Brandner et al.): one register at a time, walk back from the blocks that use
// it to those that define it.
#include "jit/ir/liveness.hpp"

namespace cilfuzz::jit {
namespace {

/// The first mention of a register in a block is either a use of what came in, or its end.
struct Mention {
  const Block* block;
  bool is_use;
  const Mention* next;
};

}  // namespace

Liveness::Liveness(Function& function, Of tracked)
    : bits_(function.arena.array<uint32_t>(function.value_count(), kLocal)),
      globals_(function.arena.vector<Value>(64)),
      live_in_(function.arena.array<Word*>(function.flow().size())),
      live_out_(function.arena.array<Word*>(function.flow().size())) {
  Arena& arena = function.arena;
  const std::span<const Mention*> mentions = arena.array<const Mention*>(function.value_count());
  const auto mention = [&](const Block* block, Value value, bool is_use) {
    const bool is_tracked =
        tracked == Of::Variables ? function[value].kind == ValueKind::Variable : function.is_register(value);
    const Mention*& latest = mentions[index_of(value)];
    if (!is_tracked || (latest != nullptr && latest->block == block)) return;
    latest = &arena.make<Mention>(Mention{block, is_use, latest});
    if (!is_use || bits_[index_of(value)] != kLocal) return;
    bits_[index_of(value)] = static_cast<uint32_t>(globals_.size());
    globals_.push_back(value);
  };
  for (const Block* block : function.flow()) {
    for (const Instruction& instruction : *block) {
      for (const Value operand : instruction.operands) mention(block, operand, true);
      mention(block, instruction.result, false);
    }
  }

  const std::span<uint32_t> killed = arena.array<uint32_t>(live_in_.size(), kLocal);
  Vector<const Block*> pending = arena.vector<const Block*>(live_in_.size());
  for (auto bit = static_cast<uint32_t>(globals_.size()); bit-- > 0;) {
    const auto live_into = [&](const Block* block) {
      if (add(arena, live_in_[block->order], bit)) pending.push_back(block);
    };
    for (const Mention* one = mentions[index_of(globals_[bit])]; one != nullptr; one = one->next) {
      if (one->is_use) {
        live_into(one->block);
      } else {
        killed[one->block->order] = bit;
      }
    }
    while (!pending.empty()) {
      const Block* block = pending.back();
      pending.pop_back();
      for (const Block* before : block->predecessors) {
        if (add(arena, live_out_[before->order], bit) && killed[before->order] != bit) live_into(before);
      }
    }
  }
}

bool Liveness::add(Arena& arena, Word*& set, uint32_t bit) {
  if (set == nullptr || set->index != bit / 64) set = &arena.make<Word>(Word{bit / 64, 0, set});
  const uint64_t before = std::exchange(set->bits, set->bits | uint64_t{1} << bit % 64);
  return set->bits != before;
}

bool Liveness::is_live_in(const Block& block, Value value) const {
  const uint32_t bit = bits_[index_of(value)];
  const Word* word = bit != kLocal ? live_in_[block.order] : nullptr;
  while (word != nullptr && word->index != bit / 64) word = word->next;
  return word != nullptr && (word->bits >> bit % 64 & 1) != 0;
}

}  // namespace cilfuzz::jit
