// Branch simplification: drops the edges that can never be taken, and joins the blocks that are left in a
// row.
#include <algorithm>

#include "jit/opt/evaluate.hpp"
#include "jit/opt/facts.hpp"
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

/// Of the same two operands. It holds for floats too, where each `Un` only adds the unordered case.
bool implies(Condition known, Condition wanted) {
  using enum Condition;
  if (known == wanted) return true;
  switch (known) {
    case Eq: return wanted == Le || wanted == Ge || wanted == LeUn || wanted == GeUn;
    case Lt: return wanted == Le || wanted == Ne;
    case Gt: return wanted == Ge || wanted == Ne;
    case LtUn: return wanted == LeUn || wanted == Ne;
    case GtUn: return wanted == GeUn || wanted == Ne;
    default: return false;
  }
}

class BranchSimplifier {
 public:
  explicit BranchSimplifier(Function& function)
      : function_(function),
        facts_(function),
        can_throw_(function.arena.array<bool>(function.regions.size())) {}

  void run() {
    find_regions_that_throw();
    for (Block* block : function_.flow()) {
      facts_.enter(*block);
      if (const auto taken = only_successor_taken(*block)) function_.keep_only_successor(*block, *taken);
    }
    function_.flow();
    for (Block* block = &function_.entry(); block != nullptr; block = block->next) {
      while (can_absorb_successor(*block)) absorb_successor(*block);
    }
    if (has_moves_) propagate_absorbed_phis();
  }

 private:
  void find_regions_that_throw() {
    const auto throws = [](const Instruction& instruction) { return instruction.has(traits::kThrows); };
    for (const Block* block : function_.flow()) {
      if (block->region == kNoRegion || can_throw_[block->region] || !any_of(*block, throws)) continue;
      for (RegionId region = block->region; region != kNoRegion; region = function_.regions[region].outer) {
        can_throw_[region] = true;
      }
    }
  }

  template <class Predicate>
  static bool any_of(const Block& block, const Predicate& predicate) {
    for (const Instruction& instruction : block) {
      if (predicate(instruction)) return true;
    }
    return false;
  }

  std::optional<size_t> only_successor_taken(const Block& block) const {
    const Instruction& exit = block.terminator();
    switch (exit.op) {
      case Op::Branch:
        if (block.successors[0] == block.successors[1] || is_proved(Fact::of(exit, true))) return 0;
        return is_proved(Fact::of(exit, false)) ? std::optional<size_t>(1) : std::nullopt;
      case Op::Switch:
        if (block.successors.size() == 1) return 0;
        if (!function_.is_constant(exit.a())) return std::nullopt;
        return std::min(static_cast<size_t>(function_.bits(exit.a())), block.successors.size() - 1);
      case Op::Try:
        return can_throw_[static_cast<size_t>(exit.offset)] ? std::nullopt : std::optional<size_t>(0);
      default: return std::nullopt;
    }
  }

  bool is_proved(const Fact& wanted) const {
    const Type type = function_.type_of(wanted.a);
    const auto holds_of = [&](Value a) {
      return function_.is_constant(a) && function_.is_constant(wanted.b) &&
             holds(wanted.condition, type, function_.bits(a), function_.bits(wanted.b));
    };
    return holds_of(wanted.a) || facts_.any_about(wanted.a, [&](const Fact& known) {
      return (known.b == wanted.b && implies(known.condition, wanted.condition)) ||
             (known.condition == Condition::Eq && holds_of(known.b));
    });
  }

  static bool can_absorb_successor(const Block& block) {
    if (block.terminator().op != Op::Jump) return false;
    const Block& successor = *block.successors[0];
    return successor.predecessors.size() == 1 && successor.region == block.region;
  }

  void absorb_successor(Block& block) {
    Block& successor = *block.successors[0];
    remove(block.terminator());
    for (Instruction& instruction : successor) {
      if (instruction.op == Op::Phi) {
        instruction.op = Op::Move;
        has_moves_ = true;
      }
      block.insert(instruction, nullptr);
    }
    block.successors.clear();
    function_.move_successors(successor, block);
    function_.unplace(successor);
  }

  void propagate_absorbed_phis() {
    function_.rewrite([&](Instruction& instruction) {
      if (instruction.op == Op::Move) function_.replace(instruction, instruction.a());
    });
  }

  Function& function_;
  Facts facts_;
  std::span<bool> can_throw_;  // By region.
  bool has_moves_ = false;
};

}  // namespace

void simplify_branches(Function& function) { BranchSimplifier(function).run(); }

}  // namespace cilfuzz::jit
