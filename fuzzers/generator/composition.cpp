#include "fuzzers/generator/composition.hpp"

#include "fuzzers/generator/grammar.hpp"
#include "fuzzers/generator/operands.hpp"
#include "fuzzers/generator/places.hpp"
#include "fuzzers/generator/side_effects.hpp"

namespace cilfuzz::generator {
namespace {

/// Stack: integer -> the same, with an operand that changes nothing, unless it throws or has a side effect.
void absorb_operand(Method& m, Kind kind) {
  const Scoped depth(m.depth, m.random.between(0, 1));
  value(m, kind);
  const bool is_zero = m.random.percent(75);
  m.code.integer(kind, is_zero ? 0 : -1);
  m.code.emit(is_zero ? m.random.pick({Opcode::And, Opcode::Mul}) : Opcode::Or);
  m.code.emit(is_zero ? m.random.pick({Opcode::Add, Opcode::Or, Opcode::Xor}) : Opcode::And);
}

/// Stack: number -> the same, loaded from a variable that was stored to in another block, or through its
/// address.
void pass_through_variable(Method& m, Kind kind) {
  const VariableId variable = m.keep(kind);
  if (m.sometimes(Feature::Pointers, 25)) {
    m.load_address(variable);
    return load(m, pointee(*m[variable].type));
  }
  const Scoped leaves_only(m.depth, 0);
  if (!m.constants_only && m.sometimes(Feature::Branches, 40))
    one_time_in(m, 2, [&] { observe(m, {&variable, 1}); });
  m.load(variable);
}

}  // namespace

void allow_liberties(Method& m, uint32_t size) {
  m.liberties = 1 + size / (m.has(Feature::SideEffects) ? 30 : 40);
  m.liberty_percent = m.random.pick({0U, 1U, 2U, 4U, 8U});
}

bool takes_liberty(Method& m, Feature feature) {
  constexpr uint32_t kMostRepeats = 64;
  if (m.liberties == 0 || m.is_taking_liberty || m.code.repeats > kMostRepeats ||
      !m.sometimes(feature, m.liberty_percent))
    return false;
  --m.liberties;
  return true;
}

void opaque_constant(Method& m, Kind kind, const std::function<void()>& push) {
  const Scoped once(m.is_taking_liberty, true);
  const uint32_t form = m.random.below(8);
  if (form == 0 && !m.constants_only && m.has(Feature::Branches)) {
    const Scoped leaves_only(m.depth, 0);
    return choose(
        m, [&](Label other) { branch_one_in(m, 2, other); }, push, push);
  }
  push();
  if (form <= 2 && is_integer(kind)) return absorb_operand(m, kind);
  if (form <= 5 && m.has(Feature::Calls))
    return m.observer.pass_through_call(
        m.code, kind, form == 5 || m.constants_only ? Observer::Inlining::Always : Observer::Inlining::Never);
  pass_through_variable(m, kind);
}

void deep_operand(Method& m, Kind kind) {
  const Scoped once(m.is_taking_liberty, true);
  const Scoped depth(m.depth, m.random.pick({1, 1, 2}));
  const Scoped whole(m.max_depth, m.depth);
  m.random.percent(20) ? constant(m, kind) : value(m, kind);
}

void touching_operand(Method& m, const Type& type) {
  const Scoped once(m.is_taking_liberty, true);
  const auto push = [&] {
    if (type.is_number()) return value(m, type.kind);
    type.category == Category::Pointer ? address_of(m, *type.element) : composite(m, type);
  };
  can_carry_side_effect(m, type) ? with_side_effect(m, type, push) : push();
}

void interleaved_statement(Method& m) {
  const Scoped once(m.is_taking_liberty, true);
  // The idiom may be counting on what comes after this.
  const Scoped no_way_out(m.exits, {});
  statement_in_expression(m);
}

}  // namespace cilfuzz::generator
