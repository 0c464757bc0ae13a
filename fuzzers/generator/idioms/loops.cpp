// Loops, and what is done in them that optimisers of loops look for. ../loop_plan.cpp chooses how they count.
#include "fuzzers/generator/loops.hpp"

#include <algorithm>

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/instances.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

/// What counting and testing add to each trip, with an allowance for a body that overruns its size.
constexpr uint32_t kLoopOverhead = 16;

/// An expression of variables that the loop does not change. It may be hoisted, unless it throws: then not
/// past the store before it, nor out of a loop that is never entered.
void invariant(Method& m, const std::vector<VariableId>& unchanged) {
  std::optional<Scoped<int>> harmless;
  if (!m.has(Feature::FaultingInvariants)) harmless.emplace(m.hazards, 0);
  const Kind kind = any_number_kind(m);
  if (m.hazards > 0 || m.random.coin()) {
    const Scoped no_hazard(m.hazards, 0);
    const Scoped shallow(m.depth, 0);
    assign_number(m);
  }
  {
    const Scoped only(m.visible, unchanged);
    const Scoped flat(m.nesting, 0);
    const Scoped depth(m.depth, m.random.between(1, 2));
    const Scoped whole(m.max_depth, m.depth);
    m.eager = m.hazards > 0;
    value(m, kind);
    m.eager = false;
  }
  consume(m, m.types.number(type_of(kind)));
}

/// Copies of a few variables, which nothing else can change.
std::vector<VariableId> snapshot(Method& m) {
  std::vector<VariableId> copies;
  for (int count = 0; count < 2 && !m.visible.empty(); ++count) {
    const VariableId original = m.random.pick(m.visible);
    m.load(original);
    copies.push_back(m.keep(*m[original].type));
    m[copies.back()].nullable = m[original].nullable;
  }
  return copies;
}

/// `i * c + d`, perhaps widened first: a compiler may keep it as a second counter.
void induction(Method& m, VariableId counter) {
  const Kind kind = any_integer_kind(m);
  const Kind own = m.random.coin() ? kind : m[counter].type->kind;
  m.load(counter);
  convert(m, m[counter].type->kind, own);
  for (const Opcode opcode : {Opcode::Mul, Opcode::Add}) {
    constant(m, own);
    m.code.emit(opcode);
  }
  convert(m, own, kind);
  consume(m, m.types.number(type_of(kind)));
}

/// A variable that moves by a constant in each trip, beside the counter.
void step_follower(Method& m, VariableId follower) {
  const Kind kind = m[follower].type->kind;
  m.load(follower);
  m.random.coin() ? m.code.integer(kind, m.random.pick({1, -1, 2, 4, 8})) : constant(m, kind);
  m.code.emit(Opcode::Add);
  m.store(follower);
  m.load(follower);
  consume(m, *m[follower].type);
}

/// With a body of up to `size`. A few loops run for longer than the method's budget of steps allows, and add
/// to that.
std::optional<LoopPlan> affordable_loop(Method& m, uint32_t size) {
  constexpr uint32_t kLongLoop = 300;
  const uint32_t each_trip = size + kLoopOverhead;
  const bool is_long = m.code.repeats == 1 && size <= 10 && m.random.percent(10);
  const auto most_trips = is_long ? kLongLoop
                                  : static_cast<uint32_t>(std::min<uint64_t>(
                                        m.spare_steps() / each_trip, m.random.pick({4U, 8U, 16U, 40U})));
  if (most_trips < 2) return std::nullopt;
  std::optional<LoopPlan> plan;
  if (m.sometimes(Feature::CheckedSteps, 35) && m.risk(kOverflow)) plan = plan_loop(m, most_trips, kOverflow);
  if (!plan) plan = plan_loop(m, most_trips, 0);
  if (plan && is_long) m.step_limit += uint64_t{plan->trips} * each_trip;
  return plan;
}

bool counted_loop(Method& m) {
  const uint32_t size = std::min(m.room(), m.random.pick({10U, 10U, 25U, 50U, 90U}));
  const std::optional<LoopPlan> plan = affordable_loop(m, size);
  if (!plan) return false;
  const std::vector<VariableId> unchanged =
      m.eager || m.random.percent(45) ? snapshot(m) : std::vector<VariableId>();
  std::optional<VariableId> follower;
  if (m.random.percent(20)) {
    const Kind kind = any_integer_kind(m);
    const Scoped shallow(m.depth, 0);
    value_or_constant(m, kind);
    follower = m.keep(kind);
  }
  emit_loop(m, *plan, {.size = size, .start = [&](VariableId counter) {
                         if (!unchanged.empty()) invariant(m, unchanged);
                         if (m.random.percent(25)) induction(m, counter);
                         if (follower) step_follower(m, *follower);
                       }});
  return true;
}

/// The outer loop reads a place that only the inner one writes, which is easily taken for one that does not
/// change.
bool loop_with_inner_writer(Method& m) {
  constexpr uint32_t kInnerSize = 50;
  const Type& type = *m.random.pick(m.scope.numbers);
  const Field* field = m.random.find(m.statics, [&](const Field& it) { return it.type == &type; });
  const std::optional<LoopPlan> outer = affordable_loop(m, kInnerSize);
  if (!outer) return false;
  const Scoped shallow(m.depth, 1);
  const bool is_static = field != nullptr && m.random.coin();
  const bool is_pointee = !is_static && m.sometimes(Feature::Pointers, 70);
  if (!is_static) is_pointee ? address_of(m, type) : value_for(m, type, Transfer::Store);
  const VariableId holder = is_static ? VariableId() : m.keep(is_pointee ? m.types.pointer_to(type) : type);
  const auto open = [&] {
    if (is_pointee) m.load(holder);
    return is_static    ? field_of(*field)
           : is_pointee ? pointee(type)
                        : Place{.type = &type, .variable = holder};
  };
  emit_loop(m, *outer, {.start = [&](VariableId) {
              load(m, open());
              constant(m, type.kind);
              m.code.emit(Opcode::Mul);
              consume(m, type);
              const auto write = [&](VariableId) { update(m, open()); };
              if (const std::optional<LoopPlan> inner = plan_loop(m, 3, 0))
                emit_loop(m, *inner, {.start = write});
            }});
  return true;
}

/// The loop in which a compiler removes bounds checks. As a hazard, it runs out of the array, or indexes a
/// second one.
bool array_loop(Method& m) {
  const uint32_t size = m.random.percent(35) ? 0 : std::min(m.room(), 25U);
  if (m.scope.arrays.empty() || m.spare_steps() < uint64_t{kMostArrayTrips} * (size + kLoopOverhead))
    return false;
  const bool is_hazard = m.risk(kIndexOutOfRange);
  const bool strays = is_hazard && m.random.percent(25);
  std::optional<LoopPlan> plan = plan_array_loop(m, is_hazard && !strays ? kIndexOutOfRange : 0);
  if (!plan) return false;

  const Type& type = *m.random.pick(m.scope.arrays);
  composite(m, type);
  const VariableId array = m.keep(type);
  if (strays) new_instance(m, type);
  const VariableId indexed = strays ? m.keep(type) : array;
  emit_loop(m, *plan, {.size = size, .array = array, .start = [&](VariableId counter) {
                         const Scoped shallow(m.depth, std::min(m.depth, 2));
                         m.load(indexed);
                         m.load(counter);
                         if (*plan->index_offset != 0)
                           m.code.integer(m[counter].type->kind, *plan->index_offset);
                         if (*plan->index_offset != 0) m.code.emit(Opcode::Add);
                         read_or_update(m, element_of(type));
                       }});
  return true;
}

constexpr Idiom kIdioms[] = {
    {counted_loop, Feature::Loops, 6, kNests | kFaults},
    {loop_with_inner_writer, Feature::Loops, 1, kNests},
    {array_loop, Feature::Loops, 5, kNests | kFaults},
};

}  // namespace

IdiomTable loop_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
