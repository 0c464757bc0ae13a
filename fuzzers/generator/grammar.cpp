#include "fuzzers/generator/grammar.hpp"

#include <algorithm>

#include "fuzzers/generator/composition.hpp"
#include "fuzzers/generator/focus.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"

namespace cilfuzz::generator {
namespace {

constexpr int kAttempts = 6;
constexpr uint32_t kLeastNestedSize = 4;
constexpr int kMostOpenValues = 16;

template <class Function, class... Arguments>
bool emit_from(const Grammar::Menus& menus, uint32_t faulting_percent, Method& m,
               const Arguments&... arguments) {
  if (menus.all.empty()) return false;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const bool wants_fault = m.eager && !menus.faulting.empty() && m.random.percent(faulting_percent);
    const Idiom& idiom = *m.random.pick(wants_fault ? menus.faulting : menus.all);
    if ((idiom.traits & kNests) != 0 && (m.nesting == 0 || m.room() < 2 * kLeastNestedSize)) continue;
    if (m.shuns_branches && !m.has(idiom.feature)) continue;
    if (m.tries([&] { return std::get<Function>(idiom.emit)(m, arguments...); })) return true;
  }
  return false;
}

/// Ends some branches of an expression early, so that trees are not all full.
bool stops_here(Method& m) {
  return m.depth <= 0 || (m.depth < m.max_depth && !m.eager && m.random.percent(30));
}

}  // namespace

Grammar Grammar::full(Random& random, const FeatureSet& features) {
  return {random,
          features,
          {aliasing_idioms(),   arithmetic_idioms(),  array_idioms(),       block_idioms(),
           call_idioms(),       cast_idioms(),        collection_idioms(),  condition_idioms(),
           conversion_idioms(), correlation_idioms(), covariance_idioms(),  enumerator_idioms(),
           flow_idioms(),       folded_call_idioms(), generic_idioms(),     guard_idioms(),
           handler_idioms(),    identity_idioms(),    intrinsic_idioms(),   length_idioms(),
           loop_idioms(),       memory_idioms(),      memory_call_idioms(), object_method_idioms(),
           pattern_idioms(),    punning_idioms(),     span_idioms(),        stack_idioms(),
           tier_idioms(),       token_idioms(),       generation_idioms(),  near_repeat_idioms()}};
}

Grammar Grammar::numeric(Random& random, const FeatureSet& features) {
  return {random, features, {arithmetic_idioms(), conversion_idioms()}};
}

Grammar::Grammar(Random& random, const FeatureSet& features, std::initializer_list<IdiomTable> tables) {
  for (Menus* menus : {&integers, &floats, &statements}) menus->all.reserve(512);
  for (const IdiomTable table : tables) {
    for (const Idiom& idiom : table) {
      // A few get most of the room, so that they meet themselves and each other.
      if (features.has(idiom.feature))
        add(idiom, idiom.weight * (random.percent(2) ? 24 : random.pick<size_t>({1, 1, 2, 2, 2, 5})));
    }
  }
}

void Grammar::add(const Idiom& idiom, size_t weight) {
  const auto add_if = [&](bool belongs, Menus& menus) {
    if (!belongs) return;
    menus.all.insert(menus.all.end(), weight, &idiom);
    if ((idiom.traits & kFaults) != 0) menus.faulting.insert(menus.faulting.end(), weight, &idiom);
  };
  add_if((idiom.traits & kIntegers) != 0, integers);
  add_if((idiom.traits & kFloats) != 0, floats);
  add_if((idiom.traits & kReferences) != 0, references);
  add_if((idiom.traits & kStructs) != 0, structs);
  add_if(std::holds_alternative<ConditionIdiom>(idiom.emit), conditions);
  add_if(std::holds_alternative<StatementIdiom>(idiom.emit), statements);
}

void value(Method& m, Kind kind) {
  // Numbers are so common that only those with an operand before them get the chance.
  if (m.code.depth() > 0 && takes_liberty(m, Feature::SideEffects))
    return touching_operand(m, m.types.number(type_of(kind)));
  // An idiom adds levels to make room for a hazard, and the features may offer none.
  if (m.open_values >= kMostOpenValues) {
    m.hazards = 0;
    m.eager = false;
  } else if (!stops_here(m)) {
    const Scoped deeper(m.depth, m.depth - 1);
    const Scoped open(m.open_values, m.open_values + 1);
    if (emit_from<ValueIdiom>(is_float(kind) ? m.grammar.floats : m.grammar.integers, 60, m, kind)) return;
  }
  m.insists([&] { simple_value(m, kind); });
}

void composite(Method& m, const Type& type) {
  if (takes_liberty(m, Feature::SideEffects)) return touching_operand(m, type);
  const bool stops = stops_here(m) || m.random.percent(35);
  const Scoped deeper(m.depth, m.depth - 1);
  const Grammar::Menus& menus = type.is_reference() ? m.grammar.references : m.grammar.structs;
  if (stops || !emit_from<CompositeIdiom>(menus, 40, m, type)) m.insists([&] { simple_composite(m, type); });
}

void branch(Method& m, Label target) {
  const Scoped deeper(m.depth, m.depth - 1);
  if (!emit_from<ConditionIdiom>(m.grammar.conditions, 0, m, target))
    m.insists([&] { branch_one_in(m, 2, target); });
}

void statement(Method& m) {
  const Scoped from_the_top(m.depth, m.max_depth);
  if (m.favourite && !m.eager && m.random.percent(35) && m.tries([&] { return use_favourite(m), true; }))
    return;
  if (!emit_from<StatementIdiom>(m.grammar.statements, 40, m)) m.insists([&] { assign_number(m); });
}

void block(Method& m, uint32_t size) {
  const Scoped end(m.block_end, m.code.size() + size);
  do {
    statement(m);
  } while (m.room() > kLeastNestedSize);
}

void nested_block(Method& m, uint32_t most) {
  const Scoped inside(m.nesting, std::max(m.nesting - 1, 0));
  const uint32_t size = kLeastNestedSize + m.random.below(std::min(most, m.room()) + 1);
  // A statement is never cut short, so a small block gets small expressions.
  const Scoped shallow(m.max_depth, std::min(m.max_depth, 1 + static_cast<int>(size / 8)));
  block(m, size);
}

void statement_in_expression(Method& m) {
  if (m.nesting == 0) return;
  const Scoped as_usual(m.constants_only, false);
  const Scoped ordinary(m.at_edges, false);
  nested_block(m, 12);
}

void provoke(Method& m) {
  // Now and then the hazard is inside a loop or between two tests, where an optimiser may move or lose it.
  const Scoped flat(m.nesting, m.hazards > 0 && m.random.percent(40) ? std::min(m.nesting, 1) : 0);
  const Scoped room(m.block_end, std::max(m.block_end, m.code.size() + 3 * kLeastNestedSize));
  const Scoped depth(m.max_depth, std::clamp(m.max_depth, 1, 2));
  m.eager = m.hazards > 0;
  for (int attempt = 0; attempt < 3 && m.eager; ++attempt) statement(m);
  m.eager = false;
}

}  // namespace cilfuzz::generator
