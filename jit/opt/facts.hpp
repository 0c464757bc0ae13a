// What is known at a point of a function in SSA form, from the branches and checks that dominate it.
#pragma once

#include <optional>

#include "jit/ir/function.hpp"

namespace cilfuzz::jit {

/// `a condition b` holds.
struct Fact {
  Condition condition = Condition::Eq;
  Value a = Value::None;
  Value b = Value::None;
  bool is_on_reference = false;

  /// That the test of a Branch or a Check came out this way.
  static Fact of(const Instruction& test, bool outcome) {
    return {outcome ? test.condition : negate(test.condition, test.type), test.a(), test.b(),
            test.is_on_reference};
  }

  /// What the branch says that is the only way into a block.
  static std::optional<Fact> on_entry_to(const Block& block) {
    const Block* from = block.only_predecessor();
    if (from == nullptr || from->terminator().op != Op::Branch) return std::nullopt;
    return of(from->terminator(), from->successors[0] == &block);
  }

  /// The same fact with `left` as a, if it mentions that value.
  std::optional<Fact> about(Value left) const {
    if (a == left) return *this;
    return b == left ? std::optional(Fact{swap(condition), b, a}) : std::nullopt;
  }
};

/// Follows a walk in reverse postorder. Each block starts with what its dominator ended with.
class Facts {
 public:
  explicit Facts(Function& function)
      : arena_(function.arena), newest_(arena_.array<const Link*>(function.block_count())) {}

  void enter(const Block& block) {
    current_ = &newest_[block.id];
    if (block.dominator != nullptr) *current_ = newest_[block.dominator->id];
    if (const std::optional<Fact> fact = Fact::on_entry_to(block)) add(*fact);
  }

  void add(const Fact& fact) { *current_ = &arena_.make<Link>(Link{fact, *current_}); }

  /// Whether a recent fact about a value, taken with that value as a, satisfies `proves`.
  template <class Proves>
  bool any_about(Value value, const Proves& proves) const {
    size_t seen = 0;
    for (const Link* link = *current_; link != nullptr && seen < kHorizon; link = link->older, ++seen) {
      const std::optional<Fact> fact = link->fact.about(value);
      if (fact && proves(*fact)) return true;
    }
    return false;
  }

 private:
  /// Keeps the passes linear in the size of a method.
  static constexpr size_t kHorizon = 32;

  struct Link {
    Fact fact;
    const Link* older;
  };

  Arena& arena_;
  std::span<const Link*> newest_;
  const Link** current_ = nullptr;
};

}  // namespace cilfuzz::jit
