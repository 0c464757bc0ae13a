// Loop-invariant hoisting. An instruction that cannot fault may move from anywhere in a loop. One that can,
// or that can throw, moves only from the start of the header, where it was sure to run first anyway.
#include <algorithm>

#include "jit/opt/passes.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"

namespace cilfuzz::jit {
namespace {

class Hoister {
 public:
  explicit Hoister(Function& function)
      : function_(function), writes_(function.arena.array<bool>(function.block_count())) {}

  void run() {
    for (const Block* block : function_.flow()) note_writes(*block);
    for (const Block* block : function_.flow()) {
      if (block->loop != nullptr) hoist_from(*block);
    }
  }

 private:
  /// A filter writes from outside the loop's own blocks, so a try block counts as a write.
  void note_writes(const Block& block) {
    if (block.loop == nullptr) return;
    for (const Instruction& instruction : block) {
      if (!instruction.has(traits::kWrites) && instruction.op != Op::Try) continue;
      for (const Loop* loop = block.loop; loop != nullptr; loop = loop->parent)
        writes_[loop->header->id] = true;
      return;
    }
  }

  void hoist_from(const Block& block) {
    bool runs_first = &block == block.loop->header && is_entered_directly(block);
    for (Instruction& instruction : block) {
      const bool is_safe = is_safe_anywhere(instruction);
      if (is_safe || (runs_first && is_check_or_load(instruction))) {
        for (bool moved = hoist(instruction); moved && is_safe;) moved = hoist(instruction);
      }
      if (instruction.block == &block && instruction.has(traits::kThrows | traits::kWrites))
        runs_first = false;
    }
  }

  static bool is_entered_directly(const Block& header) {
    return header.dominator->terminator().op == Op::Jump && header.dominator->successors[0] == &header &&
           header.dominator->region == header.region;
  }

  static bool is_check_or_load(const Instruction& instruction) {
    return instruction.op == Op::Check || instruction.op == Op::CheckNull || instruction.op == Op::Load;
  }

  bool is_safe_anywhere(const Instruction& instruction) const {
    if (instruction.op != Op::Load)
      return instruction.has(traits::kPure) && !instruction.has(traits::kPinned);
    const ValueInfo& base = function_[instruction.a()];
    const auto offset = static_cast<uint64_t>(base.bits) + static_cast<uint64_t>(instruction.offset);
    if (base.kind == ValueKind::SlotAddress) return offset < function_.slots[base.slot].size;
    return base.kind == ValueKind::Constant &&
           vm::regions::kStatics.contains(vm::GuestAddress{offset}, sizeof(offset));
  }

  /// There may be other blocks between the loop and the one that dominates it, and their stores count too.
  bool may_write_before_or_in(const Loop& loop) const {
    const Block& header = *loop.header;
    const auto lies_between = [&](const Block* from) {
      return from != header.dominator && !loop.contains(*from);
    };
    return writes_[header.id] ||
           std::any_of(header.predecessors.begin(), header.predecessors.end(), lies_between);
  }

  /// Out of one loop, to the end of the block that dominates its header.
  bool hoist(Instruction& instruction) {
    const Loop* loop = instruction.block->loop;
    if (loop == nullptr || loop->header->dominator->loop != loop->parent) return false;
    if (instruction.op == Op::Load && !instruction.is_invariant && may_write_before_or_in(*loop))
      return false;
    const auto varies = [&](Value operand) {
      const Instruction* definition = function_[operand].definition;
      return definition != nullptr && loop->contains(*definition->block);
    };
    if (std::any_of(instruction.operands.begin(), instruction.operands.end(), varies)) return false;
    Block& outside = *loop->header->dominator;
    remove(instruction);
    outside.insert(instruction, outside.last);
    return true;
  }

  Function& function_;
  std::span<bool> writes_;  // By the id of a loop's header.
};

}  // namespace

void hoist_invariants(Function& function) {
  if (!function.loops().empty()) Hoister(function).run();
}

}  // namespace cilfuzz::jit
