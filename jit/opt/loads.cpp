// Load forwarding: a load takes the value that was last stored or loaded there, if nothing in between could
// have changed it. What is known passes down a branch, and is dropped at a join.
#include <algorithm>

#include "jit/ir/slots.hpp"
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// A base of None is the absolute address 0, and a slot's base is its first byte.
struct Cell {
  Value base = Value::None;
  int64_t offset = 0;
  Access access = Access::I64;
  Value contents = Value::None;
  bool is_extended = false;  ///< Whether `contents` is just what a load with this access gives.
};

struct Memory {
  static constexpr size_t kCapacity = 12;

  std::array<Cell, kCapacity> cells;  ///< Oldest first.
  size_t count = 0;

  std::span<Cell> known() { return {cells.data(), count}; }

  template <class Predicate>
  void forget_if(const Predicate& predicate) {
    count =
        static_cast<size_t>(std::remove_if(cells.begin(), cells.begin() + count, predicate) - cells.begin());
  }

  void remember(const Cell& cell) {
    if (count == kCapacity) std::copy(cells.begin() + 1, cells.begin() + count--, cells.begin());
    cells[count++] = cell;
  }
};

class LoadForwarder {
 public:
  explicit LoadForwarder(Function& function)
      : function_(function),
        escaped_(find_escaped_slots(function)),
        at_exit_(function.arena.array<std::span<Cell>>(function.block_count())) {}

  void enter(const Block& block) {
    const Block* from = block.only_predecessor();
    const std::span<Cell> inherited = from != nullptr ? at_exit_[from->id] : std::span<Cell>{};
    std::copy(inherited.begin(), inherited.end(), memory_.cells.begin());
    memory_.count = inherited.size();
  }

  void visit(Instruction& instruction) {
    if (instruction.op == Op::Load) {
      if (!instruction.is_invariant) visit_load(instruction);
    } else if (instruction.op == Op::Store) {
      const Cell stored = cell_of(instruction, instruction.b());
      memory_.forget_if([&](const Cell& cell) { return may_overlap(cell, stored); });
      memory_.remember(stored);
    } else if (instruction.has(traits::kWrites)) {
      memory_.forget_if([&](const Cell& cell) { return !is_private(cell); });
    } else if (instruction.has(traits::kEndsBlock) && memory_.count != 0) {
      const std::span<Cell> kept = at_exit_[instruction.block->id] =
          function_.arena.array<Cell>(memory_.count);
      std::copy_n(memory_.cells.begin(), memory_.count, kept.begin());
    }
  }

 private:
  Cell cell_of(const Instruction& instruction, Value contents) {
    Cell cell{instruction.a(), instruction.offset, instruction.access, contents, instruction.op == Op::Load};
    const auto is_small_constant = [&](Value value) {
      return function_.is_constant(value) && fits_int32(function_.bits(value));
    };
    if (const Instruction* sum = function_.defined_by(cell.base, Op::Add);
        sum != nullptr && is_small_constant(sum->b())) {
      cell.base = sum->a();
      cell.offset += function_.bits(sum->b());
    }
    if (function_.is_slot_address(cell.base) || is_small_constant(cell.base)) {
      const ValueInfo base = function_[cell.base];
      cell.offset += base.bits;
      cell.base = base.kind == ValueKind::Constant ? Value::None : function_.slot_address(base.slot);
    }
    return cell;
  }

  bool is_private(const Cell& cell) const {
    return function_.is_slot_address(cell.base) && !escaped_[function_[cell.base].slot];
  }

  bool may_overlap(const Cell& left, const Cell& right) const {
    if (left.base == right.base) {
      return left.offset < right.offset + size_of(right.access) &&
             right.offset < left.offset + size_of(left.access);
    }
    if (!function_.is_register(left.base) && !function_.is_register(right.base)) return false;
    return !is_private(left) && !is_private(right);
  }

  void visit_load(Instruction& load) {
    const Cell wanted = cell_of(load, load.result);
    for (const Cell& cell : memory_.known()) {
      if (cell.base != wanted.base || cell.offset != wanted.offset ||
          size_of(cell.access) != size_of(wanted.access) || type_of(cell.access) != load.type) {
        continue;
      }
      if (size_of(cell.access) >= 4 || (cell.is_extended && cell.access == load.access)) {
        return function_.replace(load, cell.contents);
      }
      return load.become(Op::Extend, {cell.contents});
    }
    memory_.remember(wanted);
  }

  Function& function_;
  std::span<const bool> escaped_;
  std::span<std::span<Cell>> at_exit_;  // By block.
  Memory memory_;
};

}  // namespace

void forward_loads(Function& function) {
  LoadForwarder forwarder(function);
  function.rewrite([&](const Block& block) { forwarder.enter(block); },
                   [&](Instruction& instruction) { forwarder.visit(instruction); });
}

}  // namespace cilfuzz::jit
