// Forward control flow: if, conditional expressions, switch and early exits. Arms are kept short, because
// each input runs only some of them.
#include "fuzzers/generator/calls.hpp"
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/switch_tables.hpp"

namespace cilfuzz::generator {
namespace {

template <class First, class Second>
bool either(Method& m, First first, Second second) {
  choose(
      m, [&](Label other) { branch(m, other); }, first, second);
  return true;
}

bool if_then(Method& m) {
  const Label skip = m.code.new_label();
  branch(m, skip);
  nested_block(m, 30);
  m.code.place(skip);
  return true;
}

bool if_else(Method& m) {
  const auto arm = [&] { nested_block(m, 20); };
  return either(m, arm, arm);
}

/// Both arms begin or end with the same statement, which a compiler moves out of them.
bool arms_share_statement(Method& m) {
  const bool is_at_head = m.random.percent(35);
  std::optional<Emitter::Expression> shared;
  const auto share = [&] {
    if (shared) return m.code.repeat(*shared, 0);
    const Scoped flat(m.nesting, 0);
    Emitter::Expression first = m.code.begin_expression();
    statement(m);
    m.code.end_expression(first);
    if (m.code.can_repeat(first)) shared = first;
  };
  const auto arm = [&] {
    if (is_at_head) share();
    nested_block(m, 8);
    if (!is_at_head) share();
  };
  return either(m, arm, arm);
}

/// Statements that see only a few variables, so that what one does bears on the next.
bool about_few_variables(Method& m) {
  std::vector<VariableId> few;
  for (int count = m.random.between(1, 3); count > 0 && !m.visible.empty(); --count)
    few.push_back(m.random.pick(m.visible));
  const Scoped only(m.visible, std::move(few));
  block(m, std::min(m.room(), 60U));
  return true;
}

bool conditional_number(Method& m, Kind kind) {
  const auto arm = [&] { value_or_constant(m, kind); };
  return either(m, arm, arm);
}

bool conditional_composite(Method& m, const Type& type) {
  const auto arm = [&] { composite(m, type); };
  return either(m, arm, arm);
}

bool mixed_float_join(Method& m, Kind kind) {
  if (kind != Kind::Float64) return false;
  const Kind first = m.random.pick({Kind::Float32, Kind::Float64});
  return either(
      m, [&] { value(m, first); }, [&] { value(m, other_float(first)); });
}

/// As compilers start a table whose first case is not 0.
void subtract_first_case(Method& m, int64_t first) {
  if (first == 0) return;
  m.code.integer(Kind::Int32, first);
  m.code.emit(Opcode::Sub);
}

/// With no mask or remainder, so that what is known of a variable is known of the selector too.
bool bare_selector(Method& m) {
  const LoopCounter* counter = m.random.find(m.counters, [&](const LoopCounter& it) {
    return m[it.variable].type->kind == Kind::Int32 && !it.values.empty();
  });
  if (counter != nullptr && m.random.coin()) {
    m.load(counter->variable);
    subtract_first_case(m, *std::min_element(counter->values.begin(), counter->values.end()));
    return true;
  }
  if (!m.sometimes(Feature::Edges, 12)) return false;
  const Scoped plain(m.depth, 0);
  value(m, Kind::Int32);
  subtract_first_case(m, near_landmark(m.random, m.scope.landmarks));
  return true;
}

/// Mostly from 0 to `count` - 1, and sometimes to either side of that.
void selector(Method& m, uint32_t count) {
  if (bare_selector(m)) return;
  if (m.sometimes(Feature::Division, 40)) {
    value(m, Kind::Int32);
    m.code.int32(static_cast<int32_t>(count) + 1);
    return m.code.emit(m.random.percent(80) ? Opcode::RemUn : Opcode::Rem);
  }
  value_within(m, Kind::Int32, unsigned_bits(count <= 4 ? 2 : count <= 8 ? 3 : count < 32 ? 5 : 6));
  if (m.random.percent(60)) return;
  m.code.int32(1);
  m.code.emit(Opcode::Sub);
}

/// A `switch` to a few arms, each of which several entries may share. Returns the arms' labels.
std::vector<Label> dispatch(Method& m) {
  std::vector<Label> arms(static_cast<size_t>(m.random.pick({1, 2, 2, 3, 3, 4})));
  for (Label& arm : arms) arm = m.code.new_label();
  std::vector<Label> targets = arms;
  for (int extra = m.random.pick({0, 1, 2, 4}); extra > 0; --extra) {
    const Label arm = m.random.pick(arms);
    targets.insert(targets.begin() + m.random.below(targets.size() + 1), arm);
  }
  if (m.random.percent(10)) targets = wide_table(m.random, arms);
  const Scoped shallow(m.depth, std::min(m.depth, 2) - 1);
  selector(m, static_cast<uint32_t>(targets.size()));
  m.code.switch_to(std::move(targets));
  return arms;
}

bool switch_statement(Method& m) {
  const Label join = m.code.new_label();
  const std::vector<Label> arms = dispatch(m);
  if (m.random.coin()) nested_block(m, 6);
  for (const Label arm : arms) {
    const bool falls_through = m.random.percent(30);
    if (!falls_through) m.code.jump(Opcode::Br, join);
    m.code.place(arm);
    nested_block(m, 10);
  }
  m.code.place(join);
  return true;
}

bool switch_value(Method& m, Kind kind) {
  const Label join = m.code.new_label();
  const Scoped simple(m.depth, 0);
  for (const Label arm : dispatch(m)) {
    value_or_constant(m, kind);
    m.code.jump(Opcode::Br, join);
    m.code.place(arm);
  }
  value(m, kind);
  m.code.place(join);
  return true;
}

/// `break`, `continue` or a jump to the end of the method. It is rare, as it skips so much.
bool early_exit(Method& m) {
  if (m.exits.empty() || m.code.depth() != 0) return false;
  const Exit exit = m.random.percent(80) ? m.exits.back() : m.random.pick(m.exits);
  const Scoped shallow(m.depth, 1);
  if (exit.regions == m.regions) {
    branch_one_in(m, 8, exit.label);
  } else {
    one_time_in(m, 4, [&] { m.code.jump(Opcode::Leave, exit.label); });
  }
  return true;
}

bool early_return(Method& m) {
  if (m.regions != 0 || m.code.depth() != 0) return false;
  const Scoped shallow(m.depth, 1);
  one_time_in(m, m.code.repeats > 1 ? 32 : 8, [&] { return_from(m); });
  return true;
}

constexpr Idiom kIdioms[] = {
    {if_then, Feature::Branches, 6, kNests},
    {if_else, Feature::Branches, 5, kNests},
    {arms_share_statement, Feature::Branches, 2, kNests},
    {about_few_variables, Feature::Aliasing, 4, kNests},
    {conditional_number, Feature::Branches, 3, kNumbers},
    {conditional_composite, Feature::Branches, 4, kReferences | kStructs},
    {mixed_float_join, Feature::MixedFloatJoins, 3, kFloats},
    {switch_statement, Feature::Switch, 3, kNests},
    {switch_value, Feature::Switch, 1, kIntegers},
    {early_exit, Feature::EarlyExits, 3},
    {early_return, Feature::EarlyExits, 1},
};

}  // namespace

IdiomTable flow_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
