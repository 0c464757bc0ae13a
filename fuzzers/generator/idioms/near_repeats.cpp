// Two arms with a statement that is the same but for one instruction. A compiler that merges the heads, tails
// or returns of arms has to compare all that matters of them.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/siblings.hpp"

namespace cilfuzz::generator {
namespace {

/// Emits one of the siblings at each use, after the same operands.
class NearRepeat {
 public:
  NearRepeat(Method& m, Siblings siblings) : m_(m), siblings_(std::move(siblings)) {}

  const Type* result() const { return siblings_.result; }

  void emit() {
    push_operands();
    const Instruction instruction = std::exchange(is_first_, false) ? siblings_.first : siblings_.second;
    instruction.holds() == Instruction::Holds::Method ? m_.call(instruction.method(), instruction.opcode())
                                                      : m_.code.emit(instruction);
  }

 private:
  void push_operands() {
    if (operands_) return m_.code.repeat(*operands_, operand_count_);
    const Scoped flat(m_.nesting, 0);
    const Scoped plain(m_.liberties, 0);
    const Scoped shallow(m_.depth, m_.random.between(0, 1));
    const int depth = m_.code.depth();
    Emitter::Expression operands = m_.code.begin_expression();
    siblings_.push_operands();
    m_.code.end_expression(operands);
    operand_count_ = m_.code.depth() - depth;
    if (m_.code.can_repeat(operands)) operands_ = operands;
  }

  Method& m_;
  Siblings siblings_;
  std::optional<Emitter::Expression> operands_;
  int operand_count_ = 0;
  bool is_first_ = true;
};

void in_both_arms(Method& m, NearRepeat& repeat) {
  const Type* type = repeat.result();
  const std::optional<VariableId> result =
      type != nullptr ? std::optional(m.add_temporary(*type)) : std::nullopt;
  const bool has_more = m.random.coin();
  const bool is_at_head = m.random.percent(35);
  const auto arm = [&] {
    if (has_more && !is_at_head) nested_block(m, 6);
    repeat.emit();
    if (result) m.store(*result);
    if (has_more && is_at_head) nested_block(m, 6);
  };
  choose(
      m, [&](Label other) { branch(m, other); }, arm, arm);
  if (result) observe(m, {&*result, 1});
}

/// Whether the method can return here what the siblings give.
bool can_return(const Method& m, const Type* given) {
  const Type* wanted = m.signature.result;
  if (m.regions != 0 || m.code.depth() != 0) return false;
  return given == wanted ? given == nullptr || !given->is_reference()
                         : given != nullptr && wanted != nullptr && given->is_number() &&
                               wanted->is_number() && is_float(given->kind) == is_float(wanted->kind);
}

void in_two_returns(Method& m, NearRepeat& repeat) {
  const Type* wanted = m.signature.result;
  const auto arm = [&] {
    repeat.emit();
    if (wanted != repeat.result()) {
      convert(m, repeat.result()->kind, wanted->kind);
      fit(m, *wanted, Transfer::Return);
    }
    m.code.ret();
  };
  const Scoped shallow(m.depth, 0);
  for (int count = 0; count < 2; ++count) one_time_in(m, m.code.repeats > 1 ? 32 : 4, arm);
}

bool arms_nearly_alike(Method& m) {
  std::optional<Siblings> siblings = m.has(Feature::Branches) ? choose_siblings(m) : std::nullopt;
  if (!siblings) return false;
  NearRepeat repeat(m, std::move(*siblings));
  // A return skips the rest of the method, so it is only for one that has little left.
  constexpr uint32_t kLittle = 40;
  const bool returns =
      can_return(m, repeat.result()) && m.room() <= kLittle && m.sometimes(Feature::EarlyExits, 40);
  (returns ? in_two_returns : in_both_arms)(m, repeat);
  return true;
}

constexpr Idiom kIdioms[] = {{arms_nearly_alike, Feature::Repeats, 8, kNests}};

}  // namespace

IdiomTable near_repeat_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
