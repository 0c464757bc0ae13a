// Uses of the evaluation stack that no compiler of a source language would produce. A compiler that keeps a
// pending load as a reference to its variable has to notice every store, call and branch that comes between.
#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/side_effects.hpp"

namespace cilfuzz::generator {
namespace {

bool across_statement(Method& m, Kind kind) {
  if (m.nesting == 0) return false;
  value(m, kind);
  statement_in_expression(m);
  value(m, kind);
  combine(m, kind);
  return true;
}

/// Loads a place, changes it, and loads it again.
template <Opener Open>
bool across_own_store(Method& m, Kind kind) {
  std::optional<Place> place = Open(m, Want::numbers_like(kind).writable());
  if (!place) return false;
  const Kind own = place->type->kind;
  load(m, *place);
  if (m.sometimes(Feature::Pointers, 35)) {
    address(m, *place);
    update(m, pointee(*place->type));
  } else {
    update(m, *place);
  }
  load(m, *place);
  combine(m, own);
  convert(m, own, kind);
  return true;
}

/// One operand changes what the other reads, with no statement between them.
bool across_call(Method& m, Kind kind) {
  const Type& type = m.types.number(type_of(kind));
  if (!can_carry_side_effect(m, type)) return false;
  const Scoped straight(m.shuns_branches, true);
  const bool is_first = m.random.percent(35);
  if (!is_first) value(m, kind);
  with_side_effect(m, type, [&] { value(m, kind); });
  if (is_first) value(m, kind);
  combine(m, kind);
  return true;
}

/// Two operands that can throw, with no branch between them.
bool fault_behind_operand(Method& m, Kind kind) {
  if (m.hazards == 0) return false;
  behind_pending_operand(m, m.types.number(type_of(kind)), m.random.percent(75), [&] {
    const Scoped deep_enough(m.depth, 1);
    m.eager = true;
    value(m, kind);
  });
  return true;
}

/// Loads a struct or a reference, and overwrites the variable before the loaded value is used.
bool composite_across_own_store(Method& m, const Type& type) {
  const std::optional<Place> place = open_variable(m, Want::instance_of(type).never_null().writable());
  if (!place) return false;
  load(m, *place);
  update(m, *place);
  return true;
}

/// The copy that stays on the stack is not narrowed as the stored one is.
bool assignment_value(Method& m, Kind kind) {
  const std::optional<Place> place = open_variable(m, Want::numbers_like(kind).writable());
  if (!place) return false;
  const Kind own = place->type->kind;
  load(m, *place);
  value_or_constant(m, own);
  combine(m, own);
  m.code.emit(Opcode::Dup);
  fit(m, *place->type, Transfer::Store);
  store(m, *place);
  convert(m, own, kind);
  return true;
}

bool duplicate(Method& m, Kind kind) {
  value(m, kind);
  m.code.emit(Opcode::Dup);
  value_or_constant(m, kind);
  m.code.emit(Opcode::Mul);
  combine(m, kind);
  return true;
}

bool discard(Method& m) {
  discard_value(m);
  return true;
}

/// These do nothing, but can come between the parts of a pattern that a compiler looks for.
bool interrupted(Method& m, Kind kind) {
  value(m, kind);
  m.code.emit(m.code.repeats == 1 && m.random.percent(15) ? Opcode::Break : Opcode::Nop);
  return true;
}

/// Makes copies of a struct or a reference that have no variable of their own.
bool duplicate_composite(Method& m, const Type& type) {
  composite(m, type);
  m.code.emit(Opcode::Dup);
  consume(m, type);
  return true;
}

/// In a loop, this makes a cycle of moves on the back edge.
bool swap_variables(Method& m) {
  const std::optional<Place> first =
      open_variable(m, (m.random.percent(25) ? Want::composites() : Want::numbers()).writable());
  if (!first) return false;
  const Want alike = Want::exactly(*first->type).writable();
  const std::optional<Place> second =
      open_variable(m, first->nullable ? alike.nullable() : alike.never_null());
  if (!second || first->variable == second->variable) return false;
  load(m, *first);
  load(m, *second);
  store(m, *first);
  store(m, *second);
  return true;
}

/// More pending values than there are registers.
bool deep_stack(Method& m, Kind kind) {
  if (m.room() < 40 || m.code.depth() > 4) return false;
  const int count = m.random.between(6, 18);
  const Scoped shallow(m.depth, std::min(m.depth, 1));
  for (int i = 0; i < count; ++i) value(m, kind);
  for (int i = 1; i < count; ++i) combine(m, kind);
  return true;
}

constexpr Idiom kIdioms[] = {
    {across_statement, Feature::StackValues, 2, kNumbers},
    {across_own_store<open_variable>, Feature::StackValues, 2, kNumbers},
    {across_own_store<open_static>, Feature::StackValues, 1, kNumbers},
    {composite_across_own_store, Feature::StackValues, 2, kReferences | kStructs},
    {across_call, Feature::SideEffects, 1, kNumbers},
    {fault_behind_operand, Feature::SideEffects, 1, kNumbers | kFaults},
    {assignment_value, Feature::StackValues, 2, kNumbers},
    {duplicate, Feature::StackValues, 2, kNumbers},
    {discard, Feature::StackValues, 2, kFaults},
    {duplicate_composite, Feature::StackValues, 1, kReferences | kStructs},
    {interrupted, Feature::Nops, 3, kNumbers},
    {swap_variables, Feature::StackValues, 2},
    {deep_stack, Feature::RegisterPressure, 1, kNumbers},
};

}  // namespace

IdiomTable stack_idioms() { return kIdioms; }

}  // namespace cilfuzz::generator
