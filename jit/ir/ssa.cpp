// Pruned SSA after Cytron et al.: phis go on the iterated dominance frontier of a variable's assignments,
// where it is live, and one walk of the dominator tree then renames.
#include "jit/ir/ssa.hpp"

#include <algorithm>

#include "jit/ir/builder.hpp"
#include "jit/ir/liveness.hpp"

namespace cilfuzz::jit {
namespace {

/// Many short lists of blocks.
struct BlockLink {
  Block* block;
  const BlockLink* next;
};

class SsaBuilder {
 public:
  explicit SsaBuilder(Function& function)
      : function_(function),
        arena_(function.arena),
        blocks_(function.flow()),
        liveness_(function, Liveness::Of::Variables),
        variables_(arena_.array<Variable>(function.value_count())),
        undo_(arena_.vector<Undo>(64)) {}

  void run() {
    give_homes();
    place_phis();
    rename();
  }

 private:
  struct Variable {
    const BlockLink* assigned_in = nullptr;
    Value home = Value::None;  // Its slot, if it has to be in the frame.
    Value current = Value::None;
  };
  struct Undo {
    const Block* block;
    Value variable;
    Value before;
  };

  bool is_variable(Value value) const { return function_[value].kind == ValueKind::Variable; }
  Variable& state(Value variable) { return variables_[index_of(variable)]; }

  void push(const BlockLink*& list, Block& block) {
    if (list == nullptr || list->block != &block) list = &arena_.make<BlockLink>(BlockLink{&block, list});
  }

  void give_homes() {
    for (const Block* block : blocks_) {
      if (!block->is_landing) continue;
      liveness_.for_each_live_in(*block, [&](Value variable) {
        Value& home = state(variable).home;
        if (home == Value::None) home = function_.add_slot({.size = sizeof(uint64_t)});
      });
    }
  }

  /// By Block::order.
  std::span<const BlockLink*> dominance_frontiers() {
    const std::span<const BlockLink*> frontiers = arena_.array<const BlockLink*>(blocks_.size());
    for (Block* join : blocks_) {
      if (join->predecessors.size() < 2) continue;
      for (Block* runner : join->predecessors) {
        for (; runner != join->dominator; runner = runner->dominator) {
          const BlockLink*& frontier = frontiers[runner->order];
          if (frontier != nullptr && frontier->block == join) break;
          push(frontier, *join);
        }
      }
    }
    return frontiers;
  }

  void place_phis() {
    Vector<Value> assigned = arena_.vector<Value>(32);
    for (Block* block : blocks_) {
      for (const Instruction& instruction : *block) {
        if (!is_variable(instruction.result) || state(instruction.result).home != Value::None) continue;
        if (state(instruction.result).assigned_in == nullptr) assigned.push_back(instruction.result);
        push(state(instruction.result).assigned_in, *block);
      }
    }
    const std::span<const BlockLink*> frontiers = dominance_frontiers();
    const std::span<Value> considered_for = arena_.array<Value>(blocks_.size());
    for (const Value variable : assigned) {
      for (const BlockLink* pending = state(variable).assigned_in; pending != nullptr;) {
        const Block& block = *std::exchange(pending, pending->next)->block;
        for (const BlockLink* join = frontiers[block.order]; join != nullptr; join = join->next) {
          if (std::exchange(considered_for[join->block->order], variable) == variable) continue;
          if (!liveness_.is_live_in(*join->block, variable)) continue;
          add_phi(*join->block, variable);
          push(pending, *join->block);
        }
      }
    }
  }

  void add_phi(Block& block, Value variable) {
    Instruction& phi =
        Builder(function_, *block.first).add(Op::Phi, function_.type_of(variable), Type::Void, {});
    phi.result = variable;
    phi.operands = arena_.array<Value>(block.predecessors.size(), variable);
  }

  void rename() {
    const std::span<Block*> preorder = arena_.array<Block*>(blocks_.size());
    for (Block* block : blocks_) preorder[block->subtree_begin] = block;
    for (Block* block : preorder) {
      for (; !undo_.empty() && !undo_.back().block->dominates(*block); undo_.pop_back()) {
        state(undo_.back().variable).current = undo_.back().before;
      }
      for (Instruction& instruction : *block) {
        if (instruction.op != Op::Phi) rename_operands(instruction);
        if (is_variable(instruction.result)) rename_result(instruction);
      }
      for (Block* successor : block->successors) fill_phis(*block, *successor);
    }
  }

  Value current(Value variable) {
    const Value value = state(variable).current;
    return value != Value::None ? value : function_.constant(function_.type_of(variable), 0);
  }

  void rename_operands(Instruction& instruction) {
    instruction.for_each_operand([&](Value& operand) {
      if (!is_variable(operand)) return;
      const Value home = state(operand).home;
      operand = home == Value::None
                    ? current(operand)
                    : Builder(function_, instruction).load(access_of(function_.type_of(operand)), home);
    });
  }

  void rename_result(Instruction& instruction) {
    const Value variable = instruction.result;
    const Type type = function_.type_of(variable);
    if (const Value home = state(variable).home; home != Value::None) {
      // Only a Move assigns a variable.
      instruction.become(Op::Store, {home, instruction.a()});
      instruction.access = access_of(type);
      instruction.result = Value::None;
      return;
    }
    instruction.result = function_.temporary(type);
    function_[instruction.result].definition = &instruction;
    undo_.push_back(
        {instruction.block, variable, std::exchange(state(variable).current, instruction.result)});
  }

  void fill_phis(const Block& from, Block& to) {
    if (!to.has_phis()) return;
    for (size_t edge = 0; edge < to.predecessors.size(); ++edge) {
      if (to.predecessors[edge] != &from) continue;
      for (Instruction* phi = to.first; phi->op == Op::Phi; phi = phi->next) {
        if (is_variable(phi->operands[edge])) phi->operands[edge] = current(phi->operands[edge]);
      }
    }
  }

  Function& function_;
  Arena& arena_;
  std::span<Block* const> blocks_;
  Liveness liveness_;
  std::span<Variable> variables_;
  Vector<Undo> undo_;
};

}  // namespace

void enter_ssa(Function& function) { SsaBuilder(function).run(); }

/// The variable belongs to one phi alone, so setting it on the way to some other successor does no harm, and
/// no edge has to be split (Sreedhar et al., method I).
void leave_ssa(Function& function) {
  for (Block* block : function.flow()) {
    for (Instruction* phi = block->first; phi->op == Op::Phi; phi = phi->next) {
      const Value carrier = function.variable(phi->type);
      for (size_t edge = 0; edge < block->predecessors.size(); ++edge) {
        Block* from = block->predecessors[edge];
        if (edge > 0 && block->predecessors[edge - 1] == from) continue;
        Instruction& exit = from->terminator();
        const Value incoming = phi->operands[edge];
        Builder(function, exit).assign(carrier, incoming);
        // This ends the incoming value's life at the move, so that the two can share a register.
        if (function.is_register(incoming))
          std::replace(exit.operands.begin(), exit.operands.end(), incoming, carrier);
      }
      phi->become(Op::Move, {carrier});
    }
  }
}

}  // namespace cilfuzz::jit
