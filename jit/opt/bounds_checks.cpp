// Removes a bounds check whose index is known to be both at least zero and below the length.
#include <algorithm>

#include "jit/opt/facts.hpp"
#include "jit/opt/passes.hpp"

namespace cilfuzz::jit {
namespace {

class BoundsChecks {
 public:
  explicit BoundsChecks(Function& function) : function_(function), facts_(function) {}

  void enter(const Block& block) { facts_.enter(block); }

  void visit(Instruction& check) {
    if (check.op != Op::Check || check.service != Service::ThrowIndexOutOfRange) return;
    if (is_in_range(check.a(), check.b())) return remove(check);
    facts_.add(Fact::of(check, false));
  }

 private:
  std::optional<int64_t> non_negative_constant(Value value) const {
    if (!function_.is_constant(value) || function_.bits(value) < 0) return std::nullopt;
    return function_.bits(value);
  }

  /// A length is never negative, so for a non-negative index the signed and unsigned orders agree.
  bool is_in_range(Value index, Value length) const {
    const auto is_within_length = [&](Value bound) {
      const auto limit = non_negative_constant(bound);
      return bound == length || (limit && function_.is_constant(length) && *limit <= function_.bits(length));
    };
    if (const auto constant = non_negative_constant(index)) return is_longer_than(length, *constant);
    if (const Instruction* masked = function_.defined_by(index, Op::And)) {
      if (const auto mask = non_negative_constant(masked->b()); mask && is_longer_than(length, *mask))
        return true;
    }
    if (const Instruction* wrapped = function_.defined_by(index, Op::RemUn);
        wrapped && is_within_length(wrapped->b())) {
      return true;
    }
    return facts_.any_about(index, [&](const Fact& fact) {
      const bool is_below =
          fact.condition == Condition::LtUn || (fact.condition == Condition::Lt && is_non_negative(index));
      return is_below && is_within_length(fact.b);
    });
  }

  bool is_longer_than(Value length, int64_t index) const {
    if (function_.is_constant(length)) return function_.bits(length) > index;
    return facts_.any_about(length, [&](const Fact& fact) {
      const auto bound = non_negative_constant(fact.b);
      return bound && *bound >= index &&
             (fact.condition == Condition::Gt || fact.condition == Condition::GtUn);
    });
  }

  bool is_non_negative(Value value) const {
    const Instruction* phi = function_.defined_by(value, Op::Phi);
    const auto stays_so = [&](Value input) {
      return non_negative_constant(input) || is_guarded_increment(input, value);
    };
    if (phi != nullptr && std::all_of(phi->operands.begin(), phi->operands.end(), stays_so)) return true;
    return facts_.any_about(value, [&](const Fact& fact) {
      return (fact.condition == Condition::Ge || fact.condition == Condition::Gt) &&
             non_negative_constant(fact.b);
    });
  }

  /// Whether `next` is counter + 1 at a point where the counter is below something, so that it cannot wrap.
  bool is_guarded_increment(Value next, Value counter) const {
    const Instruction* sum = function_.defined_by(next, Op::Add);
    if (sum == nullptr || sum->a() != counter || !function_.is_constant(sum->b(), 1)) return false;
    const Block* header = function_[counter].definition->block;
    for (const Block* block = sum->block; block != header; block = block->dominator) {
      const std::optional<Fact> edge = Fact::on_entry_to(*block);
      const std::optional<Fact> guard = edge ? edge->about(counter) : std::nullopt;
      if (guard && guard->condition == Condition::Lt) return true;
    }
    return false;
  }

  const Function& function_;
  Facts facts_;
};

}  // namespace

void remove_bounds_checks(Function& function) {
  BoundsChecks checks(function);
  function.rewrite([&](const Block& block) { checks.enter(block); },
                   [&](Instruction& instruction) { checks.visit(instruction); });
}

}  // namespace cilfuzz::jit
